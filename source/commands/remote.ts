import type {Command} from 'commander';
import {createElement, type ReactElement} from 'react';
import {Failure, UsageFailure, valueOrFail, WRONG_USAGE} from '../core/failure.ts';
import type {Player} from '../core/players.ts';
import {quote} from '../core/text.ts';
import {games} from '../games/catalogue.ts';
import type {Chosen, Game} from '../games/game.ts';
import {checkRoomName, type Offer} from '../lobby/offer.ts';
import {converse, type Dialogue, Leaving} from '../plain/dialogue.ts';
import {openGame} from '../plain/game-menu.ts';
import {openHome} from '../plain/home.ts';
import {playOffer} from '../plain/online.ts';
import {loadApp} from '../screens/app.tsx';
import {Welcome} from '../screens/welcome/welcome.tsx';
import {CODE_ADVICE, greetingFor} from '../screens/welcome/wording.ts';
import {wordsOf} from '../server/ssh/command-words.ts';
import type {RemoteVisit, Stay} from '../server/ssh-session.ts';
import {choiceOption, withExamples} from './definitions/arguments.ts';
import {defineReports} from './definitions/reports.ts';
import {type Destination, HOME} from './destination.ts';
import {newProgram, runProgram} from './program.ts';

const LOBBY: Destination<RemoteVisit> = {routes: () => [HOME], plain: openHome};

function gameMenu(game: Game, chosen: Chosen): Destination<RemoteVisit> {
  const request = {game, players: [], chosen};
  return {
    routes: () => [HOME, {screen: 'game', request}],
    plain: (dialogue, visit) => openGame(dialogue, visit, request),
  };
}

function privateRoom(game: Game, chosen: Chosen, room: string): Destination<RemoteVisit> {
  const offerBy = ({remote}: RemoteVisit): Offer => ({from: remote.member, game, chosen, room});
  return {
    routes(visit) {
      valueOrFail(visit.remote.lobby.seek(offerBy(visit)));
      return [HOME];
    },
    plain: (dialogue, visit) => playOffer(dialogue, visit, visit.remote, offerBy(visit)),
  };
}

async function askName(dialogue: Dialogue, {register, session: {caller}}: Stay): Promise<Player> {
  const suggested = register.checkFree(caller.login);
  dialogue.say(`Welcome to tuckshop. ${greetingFor(suggested)}`, CODE_ADVICE);
  const name = await dialogue.askFor(`Your name${suggested.ok ? ` (Enter for ${suggested.value})` : ''}: `, (typed) => {
    if (typed.toLowerCase() === 'quit') throw new Leaving();
    return register.signIn(caller, typed === '' && suggested.ok ? suggested.value : typed);
  });
  return {name};
}

/** On the way to a room a new key is not asked. Nor can it be if its input is piped: that holds moves. */
function loginNameFor({register, session}: Stay): Player | undefined {
  const name = register.claim(session.caller, session.caller.login);
  if (name.ok) return {name: name.value};
  if (session.interactive) return undefined;
  throw new Failure(`${name.reason} Connect as NAME@HOST with a free name, or with no command to enter a code.`);
}

async function go(
  stay: Stay,
  plain: boolean,
  destination: Destination<RemoteVisit>,
  player = stay.player,
): Promise<void> {
  const {session, register} = stay;
  if (plain || !session.hasScreen) {
    return converse(session, async (dialogue) =>
      destination.plain(dialogue, stay.enter(player ?? (await askName(dialogue, stay)))),
    );
  }
  const appFor = async (known: Player): Promise<ReactElement> => {
    const visit = stay.enter(known);
    return loadApp(visit, destination.routes(visit));
  };
  if (player) return session.show(await appFor(player));
  await session.show(
    createElement(Welcome, {
      suggested: register.checkFree(session.caller.login),
      signIn: (typed) => register.signIn(session.caller, typed),
      loadApp: (name) => appFor({name}),
    }),
  );
}

function defineGame(program: Command, stay: Stay, game: Game): void {
  const command = withExamples(program.command(game.id), `ssh -t HOST ${game.id} --room den`)
    .description(`play ${game.title}`)
    .option('--room <name>', 'play whoever names the same room')
    .action(({room, ...chosen}) => {
      const {plain = false} = program.opts();
      const destination =
        room === undefined
          ? gameMenu(game, chosen)
          : privateRoom(game, chosen, valueOrFail(checkRoomName(room), UsageFailure));
      const mayAsk = room === undefined && stay.session.interactive;
      return go(stay, plain, destination, stay.player ?? (mayAsk ? undefined : loginNameFor(stay)));
    });
  for (const choice of game.choices) command.addOption(choiceOption(choice));
}

/** All that an SSH client can run. It is a program of its own, so a command is refused unless it is added here. */
function remoteProgram(stay: Stay): Command {
  const {session, league, register} = stay;
  const program = newProgram(session)
    .description('With no command you are in the lobby.')
    .option('--plain', 'line-by-line play, for screen readers and scripts');
  for (const game of games) defineGame(program, stay, game);
  defineReports(
    program,
    async () => ({console: session, league: () => league}),
    async (screen, game) => {
      if (program.opts().plain || !session.hasScreen) return false;
      await session.show(await loadApp(stay.enter(stay.player ?? register.newGuest()), [{screen, game}]));
      return true;
    },
  );
  return program.action(() => go(stay, program.opts().plain, LOBBY));
}

/** Runs an SSH client's command line, and gives its exit status. */
export async function runRemote(stay: Stay): Promise<number> {
  const {session} = stay;
  const program = remoteProgram(stay);
  const refuseWith = (reason: string): number => {
    session.printError(`${reason}\n`);
    return WRONG_USAGE;
  };
  const words = wordsOf(session.command);
  if (!words.ok) return refuseWith(words.reason);
  const offered = program.commands.map((command) => command.name());
  const [first = '--'] = words.value;
  if (!first.startsWith('-') && !offered.includes(first)) {
    return refuseWith(`${quote(first)} does not run here. This server has only ${offered.join(', ')}.`);
  }
  return runProgram(program, words.value, session);
}
