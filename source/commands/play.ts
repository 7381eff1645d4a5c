import {userInfo} from 'node:os';
import {INTERRUPTED, UsageFailure, valueOrFail} from '../core/failure.ts';
import {checkOpponents, type Player} from '../core/players.ts';
import {seededRandom} from '../core/random.ts';
import type {Chosen, Game} from '../games/game.ts';
import type {FinishedGame} from '../league/league.ts';
import {converse} from '../plain/dialogue.ts';
import {seatOfMove} from '../play/finished.ts';
import {type Route, replaying} from '../screens/route.ts';
import {localPlayerData} from '../session/player-data.ts';
import {readPlayer} from '../session/read-player.ts';
import {type Session, startGame, startRetry} from '../session/session.ts';
import type {Context} from './context.ts';
import {type Destination, HOME} from './destination.ts';
import {findFinished} from './find-game.ts';
import {interrupt} from './process-console.ts';

export interface PlayOptions {
  readonly plain?: boolean;
  readonly seed?: number;
}

function loginName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user often has no entry in the password file.
    return process.env.USER ?? process.env.USERNAME;
  }
}

const isFullScreen = ({console}: Context, {plain}: PlayOptions): boolean =>
  !plain && console.interactive && process.env.TERM !== 'dumb';

function localSession(context: Context, {seed}: PlayOptions): Session {
  const league = context.league();
  const random = seed === undefined ? Math.random : seededRandom(seed);
  return {league, playerData: localPlayerData(league), random, isRepeatable: seed !== undefined, login: loginName()};
}

async function showApp(session: Session, routes: readonly Route[]): Promise<void> {
  const [{loadApp}, {runLocally}] = await Promise.all([import('../screens/app.tsx'), import('../terminal/local.ts')]);
  if ((await runLocally(await loadApp(session, routes))) === 'interrupted') process.exitCode ||= INTERRUPTED;
}

async function go(context: Context, options: PlayOptions, destination: Destination): Promise<void> {
  const session = localSession(context, options);
  session.league.checkWritable();
  if (isFullScreen(context, options)) return showApp(session, destination.routes(session));
  process.on('SIGINT', interrupt);
  await converse(context.console, (dialogue) => destination.plain(dialogue, session));
}

export const runHome = (context: Context, options: PlayOptions): Promise<void> =>
  go(context, options, {
    routes: () => [HOME],
    plain: async (dialogue, session) => (await import('../plain/home.ts')).openHome(dialogue, session),
  });

export function runGame(
  context: Context,
  options: PlayOptions,
  game: Game,
  names: readonly string[],
  chosen: Chosen,
): Promise<void> {
  if (names.length > 2) throw new UsageFailure(`A game has two seats, and --player was given ${names.length} times.`);
  const players: Player[] = [];
  for (const name of names) players.push(valueOrFail(readPlayer(context.league(), name, players), UsageFailure));
  const [first, second] = players;
  const pair = first && second && valueOrFail(checkOpponents(first, second), UsageFailure);
  const request = {game, players, chosen};
  return go(context, options, {
    routes: (session) =>
      pair
        ? [
            {screen: 'game', request: {...request, players: []}},
            {screen: 'play', referee: startGame(session, {game, chosen, players: pair})},
          ]
        : [{screen: 'game', request}],
    plain: async (dialogue, session) => (await import('../plain/game-menu.ts')).openGame(dialogue, session, request),
  });
}

export const runContinue = (context: Context, options: PlayOptions): Promise<void> =>
  go(context, options, {
    routes: () => [HOME, {screen: 'continue'}],
    plain: async (dialogue, session) => (await import('../plain/home.ts')).continueGame(dialogue, session),
  });

export const runTournament = (context: Context, options: PlayOptions): Promise<void> =>
  go(context, options, {
    routes: () => [HOME, {screen: 'tournaments'}],
    plain: async (dialogue, session) => (await import('../plain/tournament.ts')).runTournament(dialogue, session),
  });

export async function runPuzzle(context: Context, options: PlayOptions, winIn: number | undefined): Promise<void> {
  const book = await (await import('../study/puzzle.ts')).loadPuzzleBook();
  if (winIn !== undefined && !book.chapters.has(winIn)) {
    throw new UsageFailure(`There is no win in ${winIn}. Use ${[...book.chapters.keys()].join(', ')}.`);
  }
  await go(context, options, {
    routes: () => [HOME, {screen: 'puzzles', book}, {screen: 'puzzle', book, winIn}],
    plain: async (dialogue, session) =>
      (await import('../plain/puzzles.ts')).playPuzzles(dialogue, session, book, winIn),
  });
}

export function runRetry(context: Context, options: PlayOptions, id: string, move: number): Promise<void> {
  const finished = findFinished(context.league(), id);
  if (move > finished.moves.length) throw new UsageFailure(`That game has only ${finished.moves.length} moves.`);
  const from = {index: move - 1, seat: seatOfMove(finished, move - 1)};
  return go(context, options, {
    routes: (session) => [HOME, replaying(() => startRetry(session, finished, from))],
    plain: async (dialogue, session) =>
      (await import('../plain/play.ts')).playGame(dialogue, session, startRetry(session, finished, from)),
  });
}

export async function showGame(
  context: Context,
  options: PlayOptions,
  screen: 'replay' | 'review',
  game: FinishedGame,
): Promise<boolean> {
  if (!isFullScreen(context, options)) return false;
  await showApp(localSession(context, options), [{screen, game}]);
  return true;
}
