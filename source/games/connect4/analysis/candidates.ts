import type {Candidate} from '../../analyser.ts';
import type {Move} from '../../rules.ts';
import {within} from '../coach/deadline.ts';
import type {Board} from '../rules.ts';
import {lossWithin, winWithin} from '../solver/best-play.ts';
import {type Book, loadBook} from '../solver/book.ts';
import type {Pool} from '../solver/pool.ts';
import {after, isLost, keyOf, openColumns, type Position, positionOf} from '../solver/position.ts';
import {type Bounds, exactly, isExact, turnsToEnd, WIN_DRAW_OR_LOSS} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';

/** An end this near is always counted, since looking for it takes no time to speak of. */
const NEAR_TURNS = 6;
/** For counting out every distant end, once it is known who wins. */
const COUNTING_MS = 2000;

/** Bounds on a position's score that settle who wins. */
async function settle(searcher: Searcher, book: Book, position: Position): Promise<Bounds> {
  if (position.empties === 0) return exactly(0);
  const near = (await winWithin(searcher, position, NEAR_TURNS)) ?? (await lossWithin(searcher, position, NEAR_TURNS));
  if (near !== undefined) return exactly(near);
  const known = book.boundsOf(position);
  if (Math.sign(known.lower) === Math.sign(known.upper)) return known;
  const result = await searcher.score(position, WIN_DRAW_OR_LOSS);
  if (result === 0) return exactly(0);
  return result > 0 ? {lower: 1, upper: known.upper} : {lower: known.lower, upper: -1};
}

/** `bounds` are for the opponent, who is to move in `next`. */
function candidateFor(move: Move, next: Position, bounds: Bounds): Candidate {
  if (bounds.lower === 0) return {move, result: 'draw'};
  const result = bounds.lower > 0 ? 'loss' : 'win';
  if (!isExact(bounds)) return {move, result};
  return {move, result, within: turnsToEnd(next, bounds.lower) + (result === 'win' ? 1 : 0)};
}

/** All the columns are searched at once. The pool runs short searches first, so the easy answers do not wait. */
export async function proveColumns(
  pool: Pool,
  board: Board,
  found: (candidate: Candidate) => void,
  signal: AbortSignal,
): Promise<void> {
  const book = await loadBook();
  const position = positionOf(board);
  // Mirror images are searched once.
  const searches = new Map<bigint, {next: Position; columns: Move[]}>();
  for (const move of openColumns(position)) {
    const next = after(position, move);
    const {key} = keyOf(next);
    if (isLost(next)) found({move, result: 'win', within: 1});
    else searches.set(key, {next, columns: [...(searches.get(key)?.columns ?? []), move]});
  }

  const settled = await Promise.all(
    [...searches.values()].map(async ({next, columns}) => {
      const report = (bounds: Bounds): void => {
        for (const move of columns) found(candidateFor(move, next, bounds));
      };
      const bounds = await settle(pool.searcher('review', signal), book, next);
      report(bounds);
      return {next, bounds, report};
    }),
  );

  const distant = settled.filter(({bounds}) => !isExact(bounds));
  await within(COUNTING_MS, signal, (limit) =>
    Promise.all(
      distant.map(async ({next, bounds, report}) =>
        report(exactly(await pool.searcher('review', limit).score(next, bounds))),
      ),
    ),
  );
}
