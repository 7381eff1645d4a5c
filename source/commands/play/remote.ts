import type {Command} from 'commander';
import {createElement, type ReactElement} from 'react';
import {isBotName, type Player, person} from '../../core/players/players.ts';
import {Failure, UsageFailure, valueOrFail} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {MOST_DAYS} from '../../league/pace.ts';
import type {Member} from '../../lobby/member.ts';
import {checkRoomName} from '../../lobby/offer.ts';
import {converse, type Dialogue, Leaving} from '../../plain/dialogue.ts';
import {PlainFrontEnd} from '../../plain/routes.ts';
import {describeResult} from '../../play/finished.ts';
import {Referee} from '../../play/referee.ts';
import {projectorView} from '../../reports/projector.ts';
import {loadApp} from '../../screens/app.tsx';
import {CODE_ADVICE, greetingFor, Welcome} from '../../screens/welcome.tsx';
import type {ClientSession, RemoteSession} from '../../server/client/session.ts';
import {REMOVED} from '../../server/identity/admission.ts';
import {wordsOf} from '../../server/ssh/ssh-channel.ts';
import type {Route} from '../../session/form.ts';
import {HOME, slowRoute} from '../../session/outcomes.ts';
import {isOver} from '../../tournament/tournament.ts';
import {Announced} from '../../ui/pages/header.tsx';
import {addGameOptions, variantFor, wholeNumber} from '../arguments.ts';
import {defineBot} from '../bots/remote.ts';
import {defineTournamentReports} from '../host/define-tournament.ts';
import {defineReports} from '../league/define.ts';
import {addCommand, type Context, exitCodeOf, newProgram, runWith} from '../program.ts';
import {defineRetry, defineReview} from '../study/define.ts';

/** Where a command leads, once it is known who is playing. */
type Destination = (session: RemoteSession) => Route[];

/** Where a client's command line leads. Without `player`, the client is asked for a name first. */
interface Visit {
  readonly plain?: boolean;
  readonly destination: Destination;
  readonly player?: Player;
}

// Destinations are defined outside `parse`, so that their closures do not keep the command-line parser in memory.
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

/** Restores a screen that a browser tab had open before a reload. Menus are dropped: they belong to the old session. */
function reopened({league, remote}: RemoteSession, route: Route): Route[] {
  if (route.screen === 'play') {
    const saved = league.savedGames.find(route.referee.saved.id);
    return saved ? [{screen: 'play', referee: new Referee(league, saved)}] : [];
  }
  if (route.screen === 'room') {
    // The lobby itself calls a player back to a live game.
    const isOwnLiveGame = remote.lobby.roomsOf(remote.member.player).includes(route.room);
    return isOwnLiveGame || route.room.referee.conclusion ? [] : [route];
  }
  return ['review', 'replay', 'exercise', 'league', 'history', 'tournament'].includes(route.screen) ? [route] : [];
}

async function askName(dialogue: Dialogue, {server: {accounts}, console: {caller}}: ClientSession): Promise<Player> {
  const suggested = accounts.suggestionFor(caller);
  dialogue.say(`Welcome to tuckshop. ${greetingFor(suggested)}`, CODE_ADVICE);
  const name = await dialogue.askFor(`Your name${suggested.ok ? ` (Enter for ${suggested.value})` : ''}: `, (typed) => {
    if (typed.toLowerCase() === 'quit') throw new Leaving();
    return accounts.signIn(caller, typed === '' && suggested.ok ? suggested.value : typed);
  });
  return person(name);
}

/**
 * The client's player, or undefined if a new key should be asked for a name. A new key takes its login name instead if it
 * is on the way to a room, or if its input is piped and so holds moves.
 */
async function playerOf({server, console, player}: ClientSession, room?: string): Promise<Player | undefined> {
  if (player || (room === undefined && console.interactive)) return player;
  const name = await server.accounts.claimLogin(console.caller);
  if (name.ok) return person(name.value);
  if (console.interactive) return undefined;
  const advice =
    name.reason === REMOVED
      ? 'To start again, connect with no command.'
      : 'Connect as NAME@HOST with a free name, or with no command to enter a code.';
  throw new Failure(`${name.reason} ${advice}`);
}

const showScreen = ({console, listen}: ClientSession, app: ReactElement): Promise<void> =>
  console.show(createElement(Announced, {listen}, app));

async function visit(client: ClientSession, {plain, destination, player = client.player}: Visit): Promise<void> {
  const [{console}, {accounts}] = [client, client.server];
  if (plain || !console.hasScreen) {
    return converse(console, async (dialogue) => {
      client.listen((text) => dialogue.say(text));
      const session = client.enter(player ?? (await askName(dialogue, client)));
      await new PlainFrontEnd(dialogue, session).show(destination(session));
    });
  }
  let member: Member | undefined;
  const appFor = async (known: Player): Promise<ReactElement> => {
    const session = {...client.enter(known), isFullScreen: true};
    member = session.remote.member;
    const {tab = {}} = console.channel;
    const restored = (): Route[] => tab.routes?.flatMap((route) => reopened(session, route)) ?? [];
    return loadApp(session, [...destination(session), ...restored()], (routes) => {
      tab.routes = routes;
    });
  };
  const welcome = (): ReactElement =>
    createElement(Welcome, {
      suggested: accounts.suggestionFor(console.caller),
      signIn: (typed, done) => void accounts.signIn(console.caller, typed, done),
      loadApp: (name) => appFor(person(name)),
    });
  await showScreen(client, player ? await appFor(player) : welcome());
  const parting = member && client.server.lobby.presence.partingLineFor(member);
  if (parting) await console.print(`${parting}\n`);
}

function defineGame(program: Command, client: ClientSession, game: Game, plan: (visit: Visit) => void): void {
  const examples = [`ssh -t HOST ${game.id} --room den`, `echo 4 | ssh HOST ${game.id} --room den --days 3`];
  const daysHelp = `with --room: a slow game, with 1 to ${MOST_DAYS} days for each move`;
  const command = addCommand(program, game.id, `play ${game.title}`, ...examples)
    .option('--room <name>', 'play whoever names the same room')
    .option('--days <days>', daysHelp, wholeNumber(1, MOST_DAYS))
    .option('--again', 'with --days: start a new game in a room whose last one is over')
    .action(async ({room, days, again, ...given}) => {
      if (days && room === undefined) throw new UsageFailure('--days needs --room, to say which slow game.');
      const {chosen} = variantFor(game.id, given);
      if (room === undefined) return plan({destination: gameMenu(game, chosen), player: await playerOf(client)});
      const destination = privateRoom(game, chosen, valueOrFail(checkRoomName(room), UsageFailure), days);
      const last = days && !again && client.player && client.server.lobby.slow.lastResultIn(room, client.player);
      if (last?.game !== game.id) return plan({destination, player: await playerOf(client, room)});
      await client.console.print(`Your game in the room ${room.trim()} is over. ${describeResult(last)}\n`);
      await client.console.print('To play again, run the same command with --again.\n');
    });
  addGameOptions(command, [game]);
}

/** Parses a client's command line and runs any report. A client can run only the commands that are added here. */
async function parse(client: ClientSession): Promise<Visit | undefined> {
  const [{console}, {league, lobby}] = [client, client.server];
  const program = newProgram(console)
    .description('With no command you are in the lobby.')
    .option('--plain', 'line-by-line play, for screen readers and scripts');
  let planned: Visit | undefined;
  const plan = (visit: Visit): void => {
    planned = {...visit, plain: program.opts().plain};
  };
  const isFullScreen = (): boolean => !program.opts().plain && console.hasScreen;
  const view = async (route: Route): Promise<void> => {
    const player = client.player ?? client.newGuest();
    if (isFullScreen()) await showScreen(client, await loadApp(client.enter(player), [route]));
    else plan({destination: () => [route], player});
  };
  const context: Context = {
    console,
    league: () => league,
    isFullScreen,
    open: async (destination) => plan({destination, player: await playerOf(client)}),
    view: isBotName(client.player?.name ?? '') ? undefined : view,
    showApp: (app) => showScreen(client, app),
    lobby,
    projectorView(id) {
      const shown = projectorView(league, id, lobby.director);
      // A projector presses no keys, and must not be disconnected as idle.
      if (shown && !isOver(shown.tournament)) console.activeAt = performance.now();
      return shown;
    },
  };
  const run = runWith(async () => context);

  for (const game of games) defineGame(program, client, game, plan);
  defineBot(program, client);
  defineRetry(program, run);
  defineTournamentReports(program.command('tournament').description('list, show or watch a tournament'), run);
  defineReports(program, run);
  defineReview(program, run);
  program.action(() => plan({destination: toLobby}));

  const words = valueOrFail(wordsOf(console.channel.command), UsageFailure);
  const offered = program.commands.map((command) => command.name());
  const [first = '--'] = words;
  if (!first.startsWith('-') && !offered.includes(first))
    throw new UsageFailure(`${quote(first)} does not run here. This server has only ${offered.join(', ')}.`);
  await program.parseAsync(words, {from: 'user'});
  return planned;
}

/** Runs a client's command line, and gives its exit status. */
export function runRemote(client: ClientSession): Promise<number> {
  // A player stays for hours, so the visit starts only after the parser's 60 kB can be freed.
  const work = (): Promise<void> => parse(client).then((planned) => planned && visit(client, planned));
  return exitCodeOf(work, client.console, client.console.explain);
}
