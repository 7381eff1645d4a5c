import type {Moment} from '../../games/coach.ts';
import type {Exercise} from '../../games/teaching.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {stateBefore} from '../drill.ts';
import {recentGames} from '../progress.ts';
import type {PuzzleBook} from './book.ts';
import type {PuzzleRecord} from './record.ts';

/** A moment from one of a player's own games, to be played again. */
export interface OwnMistake {
  readonly id: string;
  readonly finished: FinishedGame;
  readonly moment: Moment;
  readonly exercise: Exercise;
}

/** Those that they have yet to put right, from their newest reviewed game back. */
export function* ownMistakes(
  league: League,
  book: PuzzleBook,
  name: string,
  record: PuzzleRecord,
): Generator<OwnMistake> {
  for (const {finished, seat, review} of recentGames(league, name, book.game.id)) {
    for (const moment of review?.moments ?? []) {
      const id = `${finished.id}:${moment.index}`;
      if (moment.seat !== seat || record.mended.includes(id)) continue;
      yield {id, finished, moment, exercise: book.exerciseFrom(stateBefore(finished, moment.index), moment)};
    }
  }
}
