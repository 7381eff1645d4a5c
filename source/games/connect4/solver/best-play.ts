import type {Move} from '../../rules.ts';
import {after, isLost, openColumns, type Position} from './position.ts';
import {anyScore, type Bounds, exactly, opposite, scoreForWinIn} from './scores.ts';
import type {Searcher} from './searcher.ts';

/**
 * Finding the quickest of several distant wins costs far more than finding any win. So until this many counters are
 * down, wins that are further off than NEAR_TURNS all count alike.
 */
export const EXACT_FROM_COUNTERS = 14;
export const NEAR_TURNS = 9;

/** The mover's score, if they can force a win with at most this many more counters. */
export async function winWithin(searcher: Searcher, position: Position, turns: number): Promise<number | undefined> {
  const tooLate = Math.max(0, scoreForWinIn(position, turns + 1));
  const score = await searcher.score(position, {lower: tooLate, upper: anyScore(position).upper});
  return score > tooLate ? score : undefined;
}

/** The score, as closely as perfect play needs it: exactly, except for a distant win early in the game. */
export async function assess(searcher: Searcher, position: Position): Promise<Bounds> {
  const {lower, upper} = anyScore(position);
  if (position.counters >= EXACT_FROM_COUNTERS) return exactly(await searcher.score(position, {lower, upper}));
  const near = await winWithin(searcher, position, NEAR_TURNS);
  if (near !== undefined) return exactly(near);
  const score = await searcher.score(position, {lower, upper: 1});
  return score > 0 ? {lower: 1, upper: scoreForWinIn(position, NEAR_TURNS + 1)} : exactly(score);
}

/** The mover's score after playing this column, or the end of `window` that is nearest to that score. */
export async function scoreOfMove(
  searcher: Searcher,
  position: Position,
  column: Move,
  window: Bounds,
): Promise<number> {
  const next = after(position, column);
  if (isLost(next)) return Math.min(window.upper, scoreForWinIn(position, 1));
  return opposite(await searcher.score(next, {lower: opposite(window.upper), upper: opposite(window.lower)}));
}

export const reaches = async (searcher: Searcher, position: Position, column: Move, score: number): Promise<boolean> =>
  (await scoreOfMove(searcher, position, column, {lower: score - 1, upper: score})) === score;

/** The open columns, likeliest to score `hope` first, which is the order in which a search tries them. */
export async function likeliestFirst(searcher: Searcher, position: Position, hope: number): Promise<Move[]> {
  const columns = openColumns(position);
  const appeals = await searcher.appeals(position, columns, hope);
  const appealOf = (column: Move): number => appeals[columns.indexOf(column)] ?? 0;
  return columns.toSorted((one, other) => appealOf(other) - appealOf(one) || other - one);
}

/** The first of `columns` that scores `score`. Throws if none does. */
export async function firstToScore(
  searcher: Searcher,
  position: Position,
  columns: readonly Move[],
  score: number,
): Promise<Move> {
  for (const column of columns) if (await reaches(searcher, position, column, score)) return column;
  throw new RangeError(`No column scores ${score}.`);
}

/** The move that scores `score` and is cheapest to prove. */
export const moveToScore = async (searcher: Searcher, position: Position, score: number): Promise<Move> =>
  firstToScore(searcher, position, await likeliestFirst(searcher, position, score), score);
