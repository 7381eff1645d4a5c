// The first few moves are by far the slowest to search, so the book says who wins after any of them, whoever plays.

import {ROWS, type Size} from '../../source/games/connect4/rules.ts';
import {lossWithin, moveToScore, NEAR_TURNS, winWithin} from '../../source/games/connect4/solver/best-play.ts';
import {type Book, type Opening, worthOfMoves} from '../../source/games/connect4/solver/book.ts';
import {keyOf, type Position, positionOf} from '../../source/games/connect4/solver/position.ts';
import {
  type Bounds,
  exactly,
  scoreForLossIn,
  scoreForWinIn,
  WIN_DRAW_OR_LOSS,
} from '../../source/games/connect4/solver/scores.ts';
import type {Searcher} from '../../source/games/connect4/solver/searcher.ts';
import {everyMoveFrom, type Line} from './tree.ts';

/** There are nearly four times as many positions with one counter more. */
export const EVERY_POSITION_TO = 4;

/** Every position with up to that many counters, once each, and each after all that follow from it. */
export function firstLines(): Line[] {
  const lines = new Map<bigint, Line>();
  const visit = (line: Line): void => {
    const {key} = keyOf(line.position);
    if (lines.has(key)) return;
    if (line.moves.length < EVERY_POSITION_TO) for (const next of everyMoveFrom(line)) visit(next);
    lines.set(key, line);
  };
  for (const size of Object.keys(ROWS) as Size[]) visit({size, moves: [], position: positionOf({size, moves: []})});
  return [...lines.values()];
}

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

/** What the records after each move say of a position. It needs no reply of its own: `advise` finds those. */
export function workedBack(book: Pick<Book, 'find'>, position: Position): Opening {
  const moves = worthOfMoves(book, position);
  const most = (end: keyof Bounds): number => Math.max(...moves.map((bounds) => bounds[end]));
  return {lower: most('lower'), upper: most('upper'), columns: []};
}
