// In the first few moves even looking for a near win is slow, so every position there has a record, whoever plays.

import {ROWS, type Size} from '../../source/games/connect4/rules.ts';
import {lossWithin, moveToScore, NEAR_TURNS, winWithin} from '../../source/games/connect4/solver/best-play.ts';
import {type Book, type Opening, worthOfMoves} from '../../source/games/connect4/solver/book.ts';
import type {Position} from '../../source/games/connect4/solver/position.ts';
import {
  type Bounds,
  exactly,
  scoreForLossIn,
  scoreForWinIn,
  WIN_DRAW_OR_LOSS,
} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import {everyPosition, type Line} from './tree.ts';

/** There are nearly four times as many positions with one counter more. */
export const EVERY_POSITION_TO = 4;

/** Every position with up to that many counters, once each, and each after all that follow from it. */
export const firstLines = (): Line[] =>
  (Object.keys(ROWS) as Size[]).flatMap((size) => everyPosition(size, EVERY_POSITION_TO).toReversed().flat());

/** Counting out a distant end costs many times as much as finding who wins, so it is left to a live search. */
async function whoWins(searcher: Searcher, position: Position): Promise<Bounds> {
  const near = (await winWithin(searcher, position, NEAR_TURNS)) ?? (await lossWithin(searcher, position, NEAR_TURNS));
  if (near !== undefined) return exactly(near);
  const result = await searcher.score(position, WIN_DRAW_OR_LOSS);
  if (result > 0) return {lower: 1, upper: scoreForWinIn(position, NEAR_TURNS + 1)};
  return result < 0 ? {lower: scoreForLossIn(position, NEAR_TURNS + 1), upper: -1} : exactly(0);
}

export async function searched(searcher: Searcher, position: Position): Promise<Opening> {
  const bounds = await whoWins(searcher, position);
  return {...bounds, columns: bounds.lower < 0 ? [] : [await moveToScore(searcher, position, bounds.lower)]};
}

/** What the records after each move say of a position. It needs no reply of its own: those records show the best. */
export function workedBack(book: Pick<Book, 'boundsOf'>, position: Position): Opening {
  const moves = worthOfMoves(book, position);
  const most = (end: keyof Bounds): number => Math.max(...moves.map((bounds) => bounds[end]));
  return {lower: most('lower'), upper: most('upper'), columns: []};
}
