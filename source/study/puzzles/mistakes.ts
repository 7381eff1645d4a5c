import type {Verdict} from '../../games/coach.ts';
import type {Exercise} from '../../games/teaching.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {recentGames} from '../progress.ts';
import type {PuzzleBook} from './book.ts';
import type {PuzzleRecord} from './record.ts';

/** A move from one of a player's own games, to be played again. */
export interface OwnMistake {
  readonly id: string;
  readonly finished: FinishedGame;
  readonly verdict: Verdict;
  readonly exercise: Exercise;
}

/** Those of their latest reviewed games that they have yet to put right, the newest game first. Each is made when it is asked for. */
export function* ownMistakes(
  league: League,
  book: PuzzleBook,
  name: string,
  record: PuzzleRecord,
): Generator<OwnMistake> {
  for (const {finished, seat, verdicts = []} of recentGames(league, name, book.game.id)) {
    for (const verdict of verdicts) {
      const id = `${finished.id}:${verdict.index}`;
      const isOpen = verdict.seat === seat && verdict.reason && !record.mended.includes(id);
      const exercise = isOpen && book.exerciseFrom(finished.options, finished.moves, verdict);
      if (exercise) yield {id, finished, verdict, exercise};
    }
  }
}
