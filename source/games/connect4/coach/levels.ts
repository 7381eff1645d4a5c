import type {Level} from '../../../core/players/players.ts';
import {pickWeighted, type Random} from '../../../core/random.ts';
import type {Move, Seat} from '../../rules.ts';
import {obviousColumn, opensWin, sensibleColumns} from '../explain/threats.ts';
import {type Board, type BoardSize, connect4Rules, landing, linesThrough, opponentSeat, seatToMove} from '../rules.ts';
import {assess, firstToScore, moveToScore, reaches, scoreOfMove, winWithin} from '../solver/best-play.ts';
import {type Book, loadBook, withBook, worthOfMoves} from '../solver/book.ts';
import {after, boardSizeOf, isLost, openColumns, type Position, positionOf} from '../solver/position.ts';
import {anyScore, isExact, opposite, scoreForLossIn, turnsToEnd} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';

type Strategy = (searcher: Searcher, board: Board, random: Random) => Promise<Move>;

/** People favour the middle, and answer near the counter that was just played. */
const LIKING_BY_COLUMN = [1, 2, 4, 7, 4, 2, 1];
const LIKING_FOR_NEARBY = 2;

/** Picks among `columns` as a casual player would. This needs no search, so it also serves when the solver fails. */
export function byInstinct(board: Board, columns: readonly Move[], random: Random): Move {
  const last = board.moves.at(-1);
  const likings = columns.map((column) => {
    const nearby = last !== undefined && Math.abs(column - last) <= 1;
    return (LIKING_BY_COLUMN[column - 1] ?? 0) * (nearby ? LIKING_FOR_NEARBY : 1);
  });
  const column = columns[pickWeighted(likings, random)];
  if (column === undefined) throw new RangeError('There is no column to play.');
  return column;
}

/** The chance of noticing three in a line that runs up, across or on a diagonal. */
type Noticing = readonly [up: number, across: number, diagonal: number];

interface Attention {
  readonly ownFour: Noticing;
  readonly block: Noticing;
  /** The chance of checking whether a move lets the opponent win on top of it. */
  readonly above: number;
}

function noticedFours(board: Board, seat: Seat, [up, across, diagonal]: Noticing, random: Random): Move[] {
  return connect4Rules.legalMoves(board).filter((column) => {
    const cell = landing(board, column);
    const [, next] = linesThrough(board, cell, seat);
    const sideways = next?.row === cell.row ? across : diagonal;
    return next !== undefined && random() < (next.column === column ? up : sideways);
  });
}

/** A strategy that looks only one move ahead, and sometimes overlooks a four. Like people, it misses diagonals most. */
const glancing =
  ({ownFour, block, above}: Attention): Strategy =>
  async (_searcher, board, random) => {
    const legal = connect4Rules.legalMoves(board);
    const choices = [
      noticedFours(board, seatToMove(board), ownFour, random),
      noticedFours(board, opponentSeat(board), block, random),
      random() < above ? legal.filter((column) => !opensWin(board, column)) : [],
    ];
    return byInstinct(board, choices.find((columns) => columns.length > 0) ?? legal, random);
  };

/** The best columns when looking `sight` moves ahead: the quickest wins, else safe moves, else the slowest losses. */
async function bestInSight(searcher: Searcher, board: Board, sight: number): Promise<Move[]> {
  const position = positionOf(board);
  const win = await winWithin(searcher, position, sight);
  const window =
    win === undefined
      ? {lower: anyScore(position).lower, upper: Math.min(0, scoreForLossIn(position, sight + 1))}
      : {lower: win - 1, upper: win};
  const columns = sensibleColumns(board);
  const scores: number[] = [];
  for (const column of columns) scores.push(await scoreOfMove(searcher, position, column, window));
  return columns.filter((_, index) => scores[index] === Math.max(...scores));
}

/**
 * A strategy that sees every forced win, for either side, that takes up to `sight` of the winner's moves. It breaks
 * ties as a casual player would if `judgement` is 0, and follows the solver's move ordering more as `judgement` rises.
 */
const calculating =
  (sight: number, judgement = 0): Strategy =>
  async (searcher, board, random) => {
    const obvious = obviousColumn(board);
    if (obvious !== undefined) return obvious;
    const columns = await bestInSight(searcher, board, sight);
    if (judgement === 0) return byInstinct(board, columns, random);
    const toDraw = await searcher.appeals(positionOf(board), columns, 0);
    const toWin = await searcher.appeals(positionOf(board), columns, 1);
    const appeals = toDraw.map((appeal, index) => appeal + (toWin[index] ?? 0));
    const weights = appeals.map((appeal) => Math.exp((judgement * (appeal - Math.max(...appeals))) / 2));
    return columns[pickWeighted(weights, random)] ?? byInstinct(board, columns, random);
  };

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
    if (await reaches(searcher, next, column, enough)) count++;
  }
  return count;
}

/** Whether the computer, after moving to `next`, would have a quick answer to each of the opponent's replies. */
function isPrepared(book: Book, next: Position): boolean {
  // Past the book's results a 7x6 search is quick, but a 7x7 search can take seconds.
  if (boardSizeOf(next) === '7x6') return true;
  return openColumns(next).every((column) => book.replies(after(next, column)).length > 0);
}

/** The book's own replies, and the equally good moves after which the book still has every answer. */
function bookColumns(book: Book, position: Position, score: number): Move[] {
  const own = book.replies(position, score);
  const equal = book.columnsWorth(position, score);
  const prepared = equal.filter((column) => own.includes(column) || isPrepared(book, after(position, column)));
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

  const known = bookColumns(book, position, bounds.lower);
  const weights: number[] = [];
  for (const column of known) weights.push(known.length > 1 ? Math.exp(await leaning(column)) : 1);
  const fromBook = known.length > 0 ? known[pickWeighted(weights, random)] : undefined;
  if (fromBook !== undefined) return fromBook;

  if (!isExact(bounds) || turnsToEnd(position, bounds.lower) > CHEAP_TURNS) {
    return moveToScore(searcher, position, bounds.lower);
  }
  const drawn: {column: Move; luck: number}[] = [];
  for (const column of openColumns(position)) {
    // Sorting by log odds plus Gumbel noise shuffles the moves, putting each first in proportion to its odds.
    drawn.push({column, luck: (await leaning(column)) - Math.log(-Math.log(random()))});
  }
  const columns = drawn.sort((one, other) => other.luck - one.luck).map(({column}) => column);
  return firstToScore(searcher, position, columns, bounds.lower);
}

const perfect: Strategy = async (searcher, board, random) => perfectMove(searcher, await loadBook(), board, random);

const sometimes =
  (chance: number, better: Strategy, usual: Strategy): Strategy =>
  (searcher, board, random) =>
    (random() < chance ? better : usual)(searcher, board, random);

export const HARD_SIGHT = 5;

export const mediumMove = calculating(2);
export const hardMove = calculating(HARD_SIGHT, 3);

/** Away from the book's lines, a 7x7 position with fewer counters than this can take seconds to solve. */
const QUICK_TO_SOLVE = 16;

/**
 * A strategy that is perfect until `opening` counters are down. After that it plays as `hard` does, but solves some of
 * its moves. It solves more on 7x7, where a good opening is worth less.
 */
const booked =
  (opening: number, chanceOfSolving: Readonly<Record<BoardSize, number>>): Strategy =>
  (searcher, board, random) => {
    const counters = board.moves.length;
    const later = counters < QUICK_TO_SOLVE ? 0 : chanceOfSolving[board.size];
    return sometimes(counters < opening ? 1 : later, perfect, hardMove)(searcher, board, random);
  };

/** After changing a strategy, run `npm run bench -- ladder --full` and copy the ratings into game.ts. */
export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: glancing({ownFour: [0.82, 0.84, 0.72], block: [0.68, 0.58, 0.46], above: 0}),
  2: glancing({ownFour: [0.98, 0.98, 0.95], block: [0.97, 0.93, 0.85], above: 0.5}),
  3: sometimes(0.3, mediumMove, calculating(1)),
  medium: mediumMove,
  5: calculating(3, 0.55),
  6: calculating(4, 1.15),
  hard: hardMove,
  8: booked(12, {'7x7': 0.2, '7x6': 0.1}),
  9: booked(QUICK_TO_SOLVE, {'7x7': 0.68, '7x6': 0.45}),
  perfect,
};
