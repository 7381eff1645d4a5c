import {pickWeighted, type Random} from '../../../core/random.ts';
import type {Move} from '../../rules.ts';
import {obviousColumn} from '../explain/tactics.ts';
import type {Board} from '../rules.ts';
import {assess, firstToScore, moveToScore, scoreOfMove} from '../solver/best-play.ts';
import {type Book, withBook, worthOfMoves} from '../solver/book.ts';
import {after, boardSizeOf, isLost, openColumns, type Position, positionOf} from '../solver/position.ts';
import {type Bounds, isExact, opposite, scoreForLossIn, turnsToEnd} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';

/** With this few turns left to search, trying the moves out of their best order costs too little to notice. */
const CHEAP_TURNS = 12;

/** Where solving a reply would be too slow, the reply counts as safe unless it loses within this many turns. */
const SAFE_TURNS = 4;

/** A move's log odds of being played fall by this much for each safe reply that the move leaves. */
const PER_SAFE_REPLY = 0.7;

/** How many replies in `next` keep the opponent's best result. `score` is the score of the side that moved there. */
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
  if (boardSizeOf(next) === '7x6') return true;
  return openColumns(next).every((column) => book.isOnLine(after(next, column)));
}

/** The book's own replies, and the equally good moves after which the book still has every answer. */
function bookColumns(book: Book, position: Position, bounds: Bounds): Move[] {
  const record = book.find(position);
  const own = record && record.lower >= bounds.lower ? record.columns : [];
  const equal = worthOfMoves(book, position)
    .filter(({column, lower}) => lower >= bounds.lower && !own.includes(column))
    .map(({column}) => column);
  const prepared = [...own, ...equal.filter((column) => isPrepared(book, after(position, column)))];
  return prepared.length > 0 ? prepared : equal;
}

/** A move with the best score. Where several are cheap to find, moves that leave fewer safe replies are likelier. */
export async function perfectMove(bookless: Searcher, book: Book, board: Board, random: Random): Promise<Move> {
  const obvious = obviousColumn(board);
  if (obvious !== undefined) return obvious;
  const searcher = withBook(bookless, book);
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
    return moveToScore(searcher, position, bounds.lower);
  }
  const drawn: {column: Move; luck: number}[] = [];
  for (const column of openColumns(position)) {
    // Gumbel noise, so that each move comes first as often as its odds say.
    drawn.push({column, luck: (await leaning(column)) - Math.log(-Math.log(random()))});
  }
  const columns = drawn.sort((one, other) => other.luck - one.luck).map(({column}) => column);
  return firstToScore(searcher, position, columns, bounds.lower);
}
