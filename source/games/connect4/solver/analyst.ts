import type {Move} from '../../rules.ts';
import {EXACT_FROM_COUNTERS, firstToScore, NEAR_TURNS, prospects} from './best-play.ts';
import {type Book, withBook, worthOfMoves} from './book.ts';
import {middleFirst, type Position} from './position.ts';
import {anyScore, type Bounds, exactly, narrowed, scoreForLossIn, scoreForWinIn, WIN_DRAW_OR_LOSS} from './scores.ts';
import type {Searcher} from './searcher.ts';

/**
 * Proves things about positions whose game is not over, from the book where it can and otherwise by search. Nothing here
 * has a time limit, so the answers are the same on any machine. To stop it, abort the searcher's signal.
 */
export class Analyst {
  readonly #searcher: Searcher;
  readonly #book: Book;

  constructor(searcher: Searcher, book: Book) {
    this.#searcher = withBook(searcher, book);
    this.#book = book;
  }

  /**
   * Bounds on the mover's score that say who wins. They are exact except for a distant end early in the game, which
   * costs many times as much to count. `known` saves work if the caller has proved something already.
   */
  async judge(position: Position, known: Bounds = anyScore(position)): Promise<Bounds> {
    const bounds = narrowed(known, this.#book.boundsOf(position));
    const score = (window: Bounds): Promise<number> => this.#searcher.score(position, narrowed(window, bounds));
    if (position.counters >= EXACT_FROM_COUNTERS) return exactly(await score(bounds));

    const outcome = Math.sign(await score(WIN_DRAW_OR_LOSS));
    if (outcome === 0) return exactly(0);
    const distant =
      outcome > 0
        ? {lower: 1, upper: scoreForWinIn(position, NEAR_TURNS + 1)}
        : {lower: scoreForLossIn(position, NEAR_TURNS + 1), upper: -1};
    const near = await score(outcome > 0 ? {...bounds, lower: distant.upper} : {...bounds, upper: distant.lower});
    return near < distant.lower || near > distant.upper ? exactly(near) : narrowed(distant, bounds);
  }

  /** A move that scores `score`, as one must: the book's nearest the middle, or else the cheapest to prove. */
  async moveToScore(position: Position, score: number): Promise<Move> {
    const record = this.#book.find(position);
    const [known] = middleFirst([
      ...(record && record.lower >= score ? record.columns : []),
      ...worthOfMoves(this.#book, position).flatMap(({column, lower}) => (lower >= score ? [column] : [])),
    ]);
    if (known !== undefined) return known;
    const columns = (await prospects(this.#searcher, position, score)).map(({column}) => column);
    return this.firstToScore(position, columns, score);
  }

  /** The first of `columns` that scores `score`, as one must. */
  firstToScore(position: Position, columns: readonly Move[], score: number): Promise<Move> {
    return firstToScore(this.#searcher, position, columns, score);
  }
}
