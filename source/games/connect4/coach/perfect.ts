import {pickWeighted, type Random} from '../../../core/random.ts';
import type {Move} from '../../rules.ts';
import type {Board} from '../rules.ts';
import {assess, firstToScore, prospects, scoreOfMove} from '../solver/best-play.ts';
import {type Book, withBook, worthOfMoves} from '../solver/book.ts';
import {after, isLost, openColumns, type Position, positionOf, sizeOf} from '../solver/position.ts';
import {type Bounds, isExact, opposite, scoreForLossIn, turnsToEnd} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {obviousColumn} from './instinct.ts';

/** With this few turns left to search, trying the moves out of their best order costs too little to notice. */
const CHEAP_TURNS = 12;

/** Where who wins is too slow to ask, a reply counts as safe unless it loses within this many turns. */
const SAFE_TURNS = 4;

/** Each safe reply that a move leaves takes this much from its log odds of being played. */
const PER_SAFE_REPLY = 0.7;

/** How many of the opponent's replies keep the result that they can get, when the mover can score `score`. */
async function safeReplies(searcher: Searcher, book: Book, next: Position, score: number): Promise<number> {
  // Against a win no reply is safe.
  if (score > 0 || isLost(next)) return 0;
  const needed = Math.sign(opposite(score));
  const isCheap = next.empties <= 2 * CHEAP_TURNS;
  let count = 0;
  for (const {column, lower, upper} of worthOfMoves(book, next)) {
    const isKnown = lower >= needed || upper < needed;
    const enough = isKnown || isCheap ? needed : scoreForLossIn(next, SAFE_TURNS + 1);
    if ((await scoreOfMove(searcher, next, column, {lower: enough - 1, upper: enough})) === enough) count++;
  }
  return count;
}

/** Whether the computer could still reply at once to anything, having moved to this position. */
function isPrepared(book: Book, next: Position): boolean {
  // Past the book's results a 7x6 search is quick, but a 7x7 one can take seconds.
  if (sizeOf(next) === '7x6') return true;
  return openColumns(next).every((column) => book.isOnLine(after(next, column)));
}

/** The book's own replies, and every other move that it shows to be as good and is prepared for. */
function bookColumns(book: Book, position: Position, bounds: Bounds): Move[] {
  const record = book.find(position);
  const own = record && record.lower >= bounds.lower ? record.columns : [];
  const equal = worthOfMoves(book, position)
    .filter(({column, lower}) => lower >= bounds.lower && !own.includes(column))
    .map(({column}) => column);
  const prepared = [...own, ...equal.filter((column) => isPrepared(book, after(position, column)))];
  return prepared.length > 0 ? prepared : equal;
}

/** A move with the best score. Among those that it can find at once, it leans to the ones that are hard to answer. */
export async function perfectMove(unread: Searcher, book: Book, board: Board, random: Random): Promise<Move> {
  const obvious = obviousColumn(board);
  if (obvious !== undefined) return obvious;
  const searcher = withBook(unread, book);
  const position = positionOf(board);
  const bounds = await assess(searcher, position);
  const leaning = async (column: Move): Promise<number> =>
    -PER_SAFE_REPLY * (await safeReplies(searcher, book, after(position, column), bounds.lower));

  const known = bookColumns(book, position, bounds);
  const weights: number[] = [];
  for (const column of known) weights.push(known.length > 1 ? Math.exp(await leaning(column)) : 1);
  const fromBook = known.length > 0 ? known[pickWeighted(weights, random)] : undefined;
  if (fromBook !== undefined) return fromBook;

  if (!isExact(bounds) || turnsToEnd(position, bounds.lower) > CHEAP_TURNS) {
    const columns = (await prospects(searcher, position, bounds.lower)).map(({column}) => column);
    return firstToScore(searcher, position, columns, bounds.lower);
  }
  const drawn: {column: Move; luck: number}[] = [];
  for (const column of openColumns(position)) {
    // Gumbel noise, so that each move comes first as often as its odds say.
    drawn.push({column, luck: (await leaning(column)) - Math.log(-Math.log(random()))});
  }
  const columns = drawn.sort((one, other) => other.luck - one.luck).map(({column}) => column);
  return firstToScore(searcher, position, columns, bounds.lower);
}
