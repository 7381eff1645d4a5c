import {join} from 'node:path';
import type {Verdict} from '../games/coach.ts';
import {FileCache} from '../league/file-cache.ts';
import type {FinishedGame, League} from '../league/league.ts';

/** Raise it when a coach's grades or words change, and every review is worked out afresh. */
const VERSION = 1;
const MOST_REVIEWS = 2000;
const MOST_CHARACTERS = 64_000;

/** Finished reviews, by the game's id. The verdicts must have nobody's name in them. */
export interface KeptReviews {
  get(game: FinishedGame): Verdict[] | undefined;
  put(game: FinishedGame, verdicts: readonly Verdict[]): void;
}

const sourceOf = ({game, options, moves}: FinishedGame): string => JSON.stringify([VERSION, game, options, moves]);

export function keptReviews({folder}: Pick<League, 'folder'>): KeptReviews {
  const cache = new FileCache(join(folder, 'reviews'), MOST_REVIEWS);
  return {
    get(game) {
      const text = cache.get(game.id, sourceOf(game));
      return text === undefined ? undefined : JSON.parse(text);
    },
    put(game, verdicts) {
      const text = JSON.stringify(verdicts);
      if (text.length <= MOST_CHARACTERS) cache.put(game.id, sourceOf(game), text);
    },
  };
}
