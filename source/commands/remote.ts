import type {Command} from 'commander';
import {createElement, type ReactElement} from 'react';
import {Failure, UsageFailure, valueOrFail, WRONG_USAGE} from '../core/failure.ts';
import {isBotName, type Player, person} from '../core/players/players.ts';
import {quote} from '../core/text/text.ts';
import {games} from '../games/catalogue.ts';
import type {Chosen, Game} from '../games/game.ts';
import {MOST_DAYS} from '../league/pace.ts';
import type {Member} from '../lobby/member.ts';
import {checkRoomName} from '../lobby/offer.ts';
import {converse, type Dialogue, Leaving} from '../plain/dialogue.ts';
import {PlainFrontEnd} from '../plain/routes.ts';
import {describeResult} from '../play/finished.ts';
import {projectorView} from '../reports/projector.ts';
import {loadApp} from '../screens/app.tsx';
import {CODE_ADVICE, greetingFor, Welcome} from '../screens/welcome.tsx';
import type {ClientSession, RemoteSession} from '../server/client/session.ts';
import {REMOVED} from '../server/identity/admission.ts';
import {wordsOf} from '../server/ssh/command-words.ts';
import {whyNoReview} from '../session/analysis/access.ts';
import {HOME, type Route, slowRoute} from '../session/route.ts';
import {resumeGame} from '../session/session.ts';
import {isOver} from '../tournament/tournament.ts';
import {Announced} from '../ui/pages/header.tsx';
import {defineRemoteBot} from './bots/remote.ts';
import type {Context, ProjectorAccess} from './context.ts';
import {addGameOptions, checkChosen, wholeNumber, withExamples} from './definitions/arguments.ts';
import {defineRetry} from './definitions/play.ts';
import {defineReports} from './definitions/reports.ts';
import {defineTournamentReports} from './definitions/tournament.ts';
import {exitCodeOf, newProgram, runProgram} from './program.ts';
import {prepareRetry} from './study/retry.ts';

/** Where a command leads, once it is known who is playing. */
type Destination = (session: RemoteSession) => Route[];

/** Notes where to go once the command line has been read. */
type GoNext = (plain: boolean, destination: Destination, player?: Player) => void;

const toLobby: Destination = () => [HOME];

const gameMenu =
  (game: Game, chosen: Chosen): Destination =>
  () => [HOME, {screen: 'game', request: {game, players: [], chosen}}];

const privateRoom =
  (game: Game, chosen: Chosen, room: string, days: number | undefined): Destination =>
  ({remote}) => {
    const {lobby, member} = remote;
    if (days)
      return [HOME, slowRoute(remote, valueOrFail(lobby.slow.seek({from: member.player, game, chosen, room, days})))];
    valueOrFail(lobby.seek({from: member, game, chosen, room}));
    return [HOME, {screen: 'waiting'}];
  };

/** The screens that a browser tab had open before a reload. Menus are left out, since they belong to the old session. */
const reopened = (session: RemoteSession, routes: readonly Route[]): Route[] =>
  routes.flatMap((route): Route[] => {
    const {league, remote} = session;
    switch (route.screen) {
      case 'play': {
        const saved = league.savedGame(route.referee.saved.id);
        return saved ? [{screen: 'play', referee: resumeGame(session, saved)}] : [];
      }
      case 'room': {
        // The lobby itself calls a player back to a live game.
        const isOwnLiveGame = remote.lobby.roomsOf(remote.member.name).includes(route.room);
        return isOwnLiveGame || route.room.referee.conclusion ? [] : [route];
      }
      default:
        return ['review', 'replay', 'exercise', 'league', 'history', 'tournament'].includes(route.screen)
          ? [route]
          : [];
    }
  });

async function askName(dialogue: Dialogue, {accounts, console: {caller}}: ClientSession): Promise<Player> {
  const suggested = accounts.suggestionFor(caller);
  dialogue.say(`Welcome to tuckshop. ${greetingFor(suggested)}`, CODE_ADVICE);
  const name = await dialogue.askFor(`Your name${suggested.ok ? ` (Enter for ${suggested.value})` : ''}: `, (typed) => {
    if (typed.toLowerCase() === 'quit') throw new Leaving();
    return accounts.inTurn(() => accounts.signIn(caller, typed === '' && suggested.ok ? suggested.value : typed));
  });
  return person(name);
}

/** On the way to a room a new key is not asked. Nor can it be if its input is piped: that holds moves. */
async function loginNameFor({accounts, console}: ClientSession): Promise<Player | undefined> {
  const name = await accounts.inTurn(() => accounts.claimLogin(console.caller));
  if (name.ok) return person(name.value);
  if (console.interactive) return undefined;
  const advice =
    name.reason === REMOVED
      ? 'To start again, connect with no command.'
      : 'Connect as NAME@HOST with a free name, or with no command to enter a code.';
  throw new Failure(`${name.reason} ${advice}`);
}

const showScreen = ({console, announcements}: ClientSession, app: ReactElement): Promise<void> =>
  console.show(createElement(Announced, {listen: announcements.listen}, app));

async function go(
  client: ClientSession,
  plain: boolean,
  destination: Destination,
  player = client.player,
): Promise<void> {
  const {console, accounts} = client;
  if (plain || !console.hasScreen) {
    return converse(console, async (dialogue) => {
      client.announcements.listen((text) => dialogue.say(text));
      const session = client.enter(player ?? (await askName(dialogue, client)));
      await new PlainFrontEnd(dialogue, session).show(destination(session));
    });
  }
  let member: Member | undefined;
  const appFor = async (known: Player): Promise<ReactElement> => {
    const session = {...client.enter(known), isFullScreen: true};
    member = session.remote.member;
    const {tab = {}} = console;
    return loadApp(session, [...destination(session), ...reopened(session, tab.routes ?? [])], (routes) => {
      tab.routes = routes;
    });
  };
  await showScreen(
    client,
    player
      ? await appFor(player)
      : createElement(Welcome, {
          suggested: accounts.suggestionFor(console.caller),
          signIn: (typed, done) => void accounts.inTurn(() => accounts.signIn(console.caller, typed), done),
          loadApp: (name) => appFor(person(name)),
        }),
  );
  const parting = member?.partingLine;
  if (parting) await console.print(`${parting}\n`);
}

function defineGame(program: Command, client: ClientSession, game: Game, goNext: GoNext): void {
  const command = withExamples(
    program.command(game.id),
    `ssh -t HOST ${game.id} --room den`,
    `echo 4 | ssh HOST ${game.id} --room den --days 3`,
  )
    .description(`play ${game.title}`)
    .option('--room <name>', 'play whoever names the same room')
    .option(
      '--days <days>',
      `with --room: a slow game, with 1 to ${MOST_DAYS} days for each move`,
      wholeNumber(1, MOST_DAYS),
    )
    .option('--again', 'with --days: start a new game in a room whose last one is over')
    .action(async ({room, days, again, ...given}) => {
      if (days && room === undefined) throw new UsageFailure('--days needs --room, to say which slow game.');
      const chosen = checkChosen(game, given);
      const {plain = false} = program.opts();
      const destination =
        room === undefined
          ? gameMenu(game, chosen)
          : privateRoom(game, chosen, valueOrFail(checkRoomName(room), UsageFailure), days);
      const last = days && !again && client.player && client.lobby.slow.lastResultIn(room, client.player);
      if (last?.game === game.id) {
        const advice = 'To play again, run the same command with --again.';
        return client.console.print(
          `Your game in the room ${room.trim()} is over. ${describeResult(last)}\n${advice}\n`,
        );
      }
      const mayAsk = room === undefined && client.console.interactive;
      return goNext(plain, destination, client.player ?? (mayAsk ? undefined : await loginNameFor(client)));
    });
  addGameOptions(command, game);
}

function projectorFor(client: ClientSession, id: string): ProjectorAccess {
  const {console, league, lobby} = client;
  return {
    read() {
      const view = projectorView(league, id, lobby.director);
      // Watching is not idling.
      if (view && !isOver(view.tournament)) console.activeAt = performance.now();
      return view;
    },
    show: console.hasScreen ? (app) => showScreen(client, app) : undefined,
  };
}

/** All that a client can run. It is a program of its own, so a command is refused unless it is added here. */
function remoteProgram(client: ClientSession, goNext: GoNext): Command {
  const {console, league, lobby, accounts} = client;
  const context: Context = {
    console,
    league: () => league,
    whyNoReview: (game) => whyNoReview(lobby, game),
    projector: (id) => projectorFor(client, id),
  };
  const program = newProgram(console)
    .description('With no command you are in the lobby.')
    .option('--plain', 'line-by-line play, for screen readers and scripts');
  for (const game of games) defineGame(program, client, game, goNext);
  defineRemoteBot(program, client);
  defineRetry(program).action(async (id, move) => {
    const destination = await prepareRetry(context, id, move);
    return go(
      client,
      program.opts().plain,
      destination,
      client.player ?? (console.interactive ? undefined : await loginNameFor(client)),
    );
  });
  defineTournamentReports(
    program.command('tournament').description('list, show or watch a tournament'),
    async () => context,
  );
  defineReports(
    program,
    async () => context,
    async (screen, game) => {
      const isPlain = program.opts().plain || !console.hasScreen;
      const asksQuestions = screen === 'review' && console.interactive;
      if ((isPlain && !asksQuestions) || isBotName(client.player?.name ?? '')) return false;
      const player = client.player ?? accounts.newGuest();
      if (isPlain) await go(client, true, () => [{screen, game}], player);
      else await showScreen(client, await loadApp(client.enter(player), [{screen, game}]));
      return true;
    },
  );
  return program.action(() => goNext(program.opts().plain, toLobby));
}

async function runCommandLine(client: ClientSession, goNext: GoNext): Promise<number> {
  const {console} = client;
  const program = remoteProgram(client, goNext);
  const refuseWith = (reason: string): number => {
    console.printError(`${reason}\n`);
    return WRONG_USAGE;
  };
  const words = wordsOf(console.command);
  if (!words.ok) return refuseWith(words.reason);
  const offered = program.commands.map((command) => command.name());
  const [first = '--'] = words.value;
  if (!first.startsWith('-') && !offered.includes(first)) {
    return refuseWith(`${quote(first)} does not run here. This server has only ${offered.join(', ')}.`);
  }
  return runProgram(program, words.value, console);
}

/** Runs a client's command line, and gives its exit status. */
export async function runRemote(client: ClientSession): Promise<number> {
  // A player stays for hours, and would hold on to the program's 60 kB if they played from inside its action.
  const next: Parameters<GoNext>[] = [];
  const status = await runCommandLine(client, (...where) => next.push(where));
  const [where] = next;
  return where ? exitCodeOf(() => go(client, ...where), client.console) : status;
}
