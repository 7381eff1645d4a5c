import {join} from 'node:path';
import type {Moment, Verdict} from '../games/coach.ts';
import {FileCache} from '../league/file-cache.ts';
import type {FinishedGame, League} from '../league/league.ts';

/** Raise it when a coach's grades or words change, and every review is worked out afresh. */
const VERSION = 2;
const MOST_REVIEWS = 2000;
const MOST_CHARACTERS = 100_000;

/** The moments are kept as soon as they are found, since a player may not wait for every move to be graded. */
export interface KeptReview {
  readonly moments: readonly Moment[];
  readonly verdicts?: readonly Verdict[];
}

/** Reviews by the game's id. They have nobody's name in them. */
export interface KeptReviews {
  get(game: FinishedGame): KeptReview | undefined;
  put(game: FinishedGame, review: KeptReview): void;
}

const sourceOf = ({game, options, moves}: FinishedGame): string => JSON.stringify([VERSION, game, options, moves]);

export function keptReviews({folder}: Pick<League, 'folder'>): KeptReviews {
  const cache = new FileCache(join(folder, 'reviews'), MOST_REVIEWS);
  return {
    get(game) {
      const text = cache.get(game.id, sourceOf(game));
      return text === undefined ? undefined : JSON.parse(text);
    },
    put(game, review) {
      const text = JSON.stringify(review);
      if (text.length <= MOST_CHARACTERS) cache.put(game.id, sourceOf(game), text);
    },
  };
}
