import {userInfo} from 'node:os';
import {checkOpponents, type Player} from '../../core/players/players.ts';
import {seededRandom} from '../../core/random.ts';
import {Failure, INTERRUPTED, reasonToShow, UsageFailure, unlessItThrows, valueOrFail} from '../../core/result.ts';
import {converse} from '../../plain/dialogue.ts';
import {checkLevel} from '../../play/new-game.ts';
import type {Route} from '../../session/form.ts';
import {HOME, routeTo} from '../../session/outcomes.ts';
import {localPlayerData} from '../../session/player-data.ts';
import {readPlayer} from '../../session/seats.ts';
import {type Session, startGame} from '../../session/session.ts';
import {type PlayOptions, variantFor} from '../arguments.ts';
import {interrupt} from '../process-console.ts';
import type {Context} from '../program.ts';

const localSession = (context: Context, options: PlayOptions): Session => ({
  league: context.league(),
  playerData: localPlayerData(context.league()),
  random: options.seed === undefined ? Math.random : seededRandom(options.seed),
  isRepeatable: options.seed !== undefined,
  isFullScreen: context.isFullScreen(),
  // A container's user often has no entry in the password file.
  login: unlessItThrows(() => userInfo().username) ?? process.env.USER ?? process.env.USERNAME,
});

async function showRoutes(context: Context, session: Session, routes: readonly Route[]): Promise<void> {
  if (session.isFullScreen) {
    const {loadApp} = await import('../../screens/app.tsx');
    const ending = await context.showApp(await loadApp(session, routes)).catch((error) => {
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
  const hasBots = options.seats?.some(({option}) => option === 'bot');
  const bots = hasBots ? (await import('../bots/seats.ts')).programsFor(context, options) : undefined;
  const session = {...localSession(context, options), bots};
  context.league().checkWritable();
  await showRoutes(context, session, routesFor(session)).finally(() => bots?.stop());
}

export const viewLocally = (context: Context, options: PlayOptions, route: Route): Promise<void> =>
  showRoutes(context, localSession(context, options), [route]);

function playersIn({seats = []}: PlayOptions, {league, bots}: Session): Player[] {
  const waiting = [...(bots?.players ?? [])];
  const players: Player[] = [];
  for (const {option, typed} of seats) {
    const bot = option === 'bot' ? waiting.shift() : undefined;
    players.push(bot ?? valueOrFail(readPlayer(league, typed, players), UsageFailure));
  }
  return players;
}

export function runGame(context: Context, id: string, options: PlayOptions): Promise<void> {
  const {game, chosen} = variantFor(id, options);
  const {seats = []} = options;
  if (seats.length > 2) throw new UsageFailure(`A game has two seats, and ${seats.length} players were given.`);
  return showLocally(context, options, (session) => {
    const players = playersIn(options, session).map((player) => valueOrFail(checkLevel(game, player), UsageFailure));
    const [first, second] = players;
    const pair = first && second && valueOrFail(checkOpponents(first, second), UsageFailure);
    if (!pair || !session.isFullScreen) return [{screen: 'game', request: {game, players, chosen}}];
    const menu = {screen: 'game', request: {game, players: [], chosen}} as const;
    return [menu, {screen: 'play', referee: startGame(session, {game, chosen, players: pair})}];
  });
}

export const runHome = ({open}: Context): Promise<void> => open(() => [HOME]);

export async function runContinue(context: Context, options: PlayOptions): Promise<void> {
  const {savedGamesForm} = await import('../../session/forms/saved-games.ts');
  await showLocally(context, options, (session) => [HOME, routeTo(savedGamesForm(session))]);
}

export async function runTournaments(context: Context, options: PlayOptions): Promise<void> {
  const {tournamentsForm} = await import('../../session/forms/tournaments.ts');
  await showLocally(context, options, (session) => [HOME, routeTo(tournamentsForm(session))]);
}
