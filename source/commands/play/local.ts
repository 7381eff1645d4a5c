import {userInfo} from 'node:os';
import {Failure, INTERRUPTED, reasonToShow, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {checkOpponents, type Player} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import type {Chosen, Game} from '../../games/game.ts';
import type {FinishedGame} from '../../league/league.ts';
import {converse} from '../../plain/dialogue.ts';
import {checkLevel} from '../../play/new-game.ts';
import {type Form, HOME, type Route, routeTo} from '../../session/form.ts';
import {localPlayerData} from '../../session/player-data.ts';
import {readPlayer} from '../../session/seats.ts';
import {type Session, startGame} from '../../session/session.ts';
import type {SeatOption} from '../bots/seats.ts';
import type {Context} from '../context.ts';
import {interrupt} from '../process-console.ts';

export interface PlayOptions {
  readonly plain?: boolean;
  readonly seed?: number;
  readonly seats?: readonly SeatOption[];
  /** A bot's time for each move, in milliseconds. */
  readonly time?: number;
  readonly startTime?: number;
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

function localSession(context: Context, options: PlayOptions): Session {
  const {seed} = options;
  const league = context.league();
  const random = seed === undefined ? Math.random : seededRandom(seed);
  return {
    league,
    playerData: localPlayerData(league),
    random,
    isRepeatable: seed !== undefined,
    isFullScreen: isFullScreen(context, options),
    login: loginName(),
  };
}

async function showRoutes(context: Context, session: Session, routes: readonly Route[]): Promise<void> {
  if (session.isFullScreen) {
    const {loadApp} = await import('../../screens/app.tsx');
    const {runLocally} = await import('../../terminal/local.ts');
    const ending = await runLocally(await loadApp(session, routes)).catch((error) => {
      throw error instanceof Failure ? error : new Failure(reasonToShow(error));
    });
    if (ending === 'interrupted') process.exitCode ||= INTERRUPTED;
    return;
  }
  process.on('SIGINT', interrupt);
  const {PlainFrontEnd} = await import('../../plain/routes.ts');
  await converse(context.console, (dialogue) => new PlainFrontEnd(dialogue, session).show(routes));
}

/** Opens the routes at this keyboard: full-screen if possible, and otherwise in plain mode. */
export async function showLocally(
  context: Context,
  options: PlayOptions,
  routesFor: (session: Session) => Route[],
): Promise<void> {
  const local = localSession(context, options);
  const hasBots = options.seats?.some(({option}) => option === 'bot');
  const seats = hasBots ? await import('../bots/seats.ts') : undefined;
  const bots = seats?.programsFor(context, options, local.isFullScreen);
  const session = {...local, bots};
  context.league().checkWritable();
  await showRoutes(context, session, routesFor(session)).finally(() => bots?.stop());
}

function playersIn(seats: readonly SeatOption[], {league, bots}: Session): Player[] {
  const waiting = [...(bots?.players ?? [])];
  const players: Player[] = [];
  for (const {option, typed} of seats) {
    const bot = option === 'bot' ? waiting.shift() : undefined;
    players.push(bot ?? valueOrFail(readPlayer(league, typed, players), UsageFailure));
  }
  return players;
}

export function runGame(context: Context, options: PlayOptions, game: Game, chosen: Chosen): Promise<void> {
  const {seats = []} = options;
  if (seats.length > 2) throw new UsageFailure(`A game has two seats, and ${seats.length} players were given.`);
  return showLocally(context, options, (session) => {
    const players = playersIn(seats, session).map((player) => valueOrFail(checkLevel(game, player), UsageFailure));
    const [first, second] = players;
    const pair = first && second && valueOrFail(checkOpponents(first, second), UsageFailure);
    if (!pair || !session.isFullScreen) return [{screen: 'game', request: {game, players, chosen}}];
    const menu = {screen: 'game', request: {game, players: [], chosen}} as const;
    return [menu, {screen: 'play', referee: startGame(session, {game, chosen, players: pair})}];
  });
}

/** Opens a form over the home menu. */
export const showForm = (context: Context, options: PlayOptions, formFor: (session: Session) => Form): Promise<void> =>
  showLocally(context, options, (session) => [HOME, routeTo(formFor(session))]);

/** Opens a finished game, unless there is no screen and nothing to ask. Returns whether it did. */
export async function showGame(
  context: Context,
  options: PlayOptions,
  screen: 'replay' | 'review',
  game: FinishedGame,
): Promise<boolean> {
  const asksQuestions = screen === 'review' && context.console.interactive;
  if (!asksQuestions && !isFullScreen(context, options)) return false;
  await showRoutes(context, localSession(context, options), [{screen, game}]);
  return true;
}
