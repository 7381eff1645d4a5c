import {computer} from '../../core/players.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {Verdict} from '../../games/coach.ts';
import {forEachSeat, type Move} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import type {Referee} from '../../play/referee.ts';
import {drillFor, goalOf} from '../../study/drill.ts';
import type {Route} from '../route.ts';
import {retryingPlayer, type Session, startRetry} from '../session.ts';
import {exerciseRoute} from './assignment.ts';

const HELP = [
  'This is your game, just before the move. Each move that you try is judged at once. A wrong one is refuted on the board and taken back, and costs nothing.',
  'After a right one you can play on against the perfect computer, as practice.',
];

/** A drill on one move and then the rest of the game, or only the game where there is nothing to put right. */
export function retryRoute(
  session: Session,
  finished: FinishedGame,
  from: Pick<Verdict, 'index' | 'seat'>,
  verdict?: Verdict,
): Route {
  const game = gameWithId(finished.game);
  let found: Move | undefined;
  const again = (): Referee => startRetry(session, finished, from);
  const playOn = (): Route => {
    const referee = again();
    if (found !== undefined) referee.play(from.seat, found);
    return {screen: 'play', referee, again};
  };
  const goal = verdict && !game.secret ? goalOf(verdict) : undefined;
  if (!verdict || !goal) return playOn();

  const {name} = retryingPlayer(session, finished, from.seat);
  return exerciseRoute({
    game,
    exercise: drillFor(finished, verdict, goal, (move) => {
      found = move;
    }),
    title: 'Try again',
    status: `move ${from.index + 1}`,
    names: forEachSeat((seat) => (seat === from.seat ? name : computer('perfect').name)),
    help: HELP,
    notes: [
      `The move in the game was ${verdict.move}.`,
      'A wrong try costs nothing: you see what follows it, and it is taken back.',
    ],
    next: () => ({label: 'play on', go: playOn}),
  });
}
