import {gameWithId} from '../../games/catalogue.ts';
import type {Verdict} from '../../games/coach.ts';
import type {Move} from '../../games/rules.ts';
import type {Exercise} from '../../games/teaching.ts';
import type {FinishedGame} from '../../league/league.ts';
import type {Referee} from '../../play/referee.ts';
import {type Session, startRetry} from '../session.ts';
import {againstCoach, type Destination, exerciseRoute} from './assignment.ts';

const HELP = [
  'This is your game, just before the move. A wrong move costs nothing: you are shown why, and can try again.',
  'After a right one you can play on against the perfect computer, as practice.',
];

/** Plays the perfect computer from just before a move of a finished game. `found` is played in place of that move. */
export function playOnRoute(
  session: Session,
  finished: FinishedGame,
  from: Pick<Verdict, 'index' | 'seat'>,
  found?: Move,
): Destination {
  const again = (): Referee => startRetry(session, finished, from);
  const referee = again();
  if (found !== undefined) referee.play(from.seat, found);
  return {screen: 'play', referee, again};
}

/** Asks for a better move than the verdict's, and then offers to play on from the move that was found. */
export function drillRoute(session: Session, finished: FinishedGame, verdict: Verdict, drill: Exercise): Destination {
  let found: Move | undefined;
  const judge: Exercise['judge'] = (trial) => {
    found = trial.move;
    return drill.judge(trial);
  };
  return exerciseRoute({
    game: gameWithId(finished.game),
    exercise: {...drill, judge},
    title: 'Try again',
    status: `move ${verdict.index + 1}`,
    names: againstCoach(verdict.seat),
    help: HELP,
    notes: [`The move in the game was ${verdict.move}.`, verdict.oversight?.clue ?? 'A wrong try costs nothing.'],
    next: {label: 'play on', go: () => playOnRoute(session, finished, verdict, found)},
  });
}
