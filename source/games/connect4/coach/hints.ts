import type {Hint, Thinking} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {pointOf} from '../explain/praise.ts';
import type {Board} from '../rules.ts';
import {assess, moveToScore} from '../solver/best-play.ts';
import {loadBook} from '../solver/book.ts';
import type {Pool} from '../solver/pool.ts';
import {positionOf} from '../solver/position.ts';
import {type Bounds, isExact, turnsToEnd} from '../solver/scores.ts';
import type {Searcher} from '../solver/searcher.ts';
import {within} from './deadline.ts';
import {blockingColumns, byInstinct, losesAtOnce, sensibleColumns, winningColumns} from './instinct.ts';
import {hardMove} from './levels.ts';

/** Together they leave part of the promised second for loading and drawing. */
const THINKING_MS = 500;
const GUESSING_MS = 250;

/** For a position that needs no search. Any other has two or more moves that do not lose at once. */
function obviousHint(board: Board): Hint | undefined {
  const [move, ...others] = sensibleColumns(board);
  if (move === undefined) return undefined;
  const because = (reason: string): Hint => ({move, reason, proved: true});
  if (winningColumns(board).includes(move)) return because('makes four and wins');
  const isLost = losesAtOnce(board, move);
  if (blockingColumns(board).includes(move)) {
    return because(`blocks column ${move}${isLost ? ', but not the next threat' : ''}`);
  }
  if (isLost) return because('nothing can stop the win now');
  return others.length === 0 ? because('the only safe move') : undefined;
}

function provedHint(board: Board, move: Move, bounds: Bounds): Hint {
  const position = positionOf(board);
  const win = isExact(bounds) ? `wins in ${turnsToEnd(position, bounds.lower)}` : 'wins in the long run';
  const noWin = bounds.lower === 0 ? 'holds the draw' : isExact(bounds) ? 'holds out longest' : 'holds out';
  return {move, reason: (bounds.lower > 0 ? win : noWin) + pointOf(board, move), proved: true};
}

export const instinctiveHint = (board: Board, {random}: Thinking<Board>): Hint => ({
  move: byInstinct(board, sensibleColumns(board), random),
  reason: 'does not lose at once',
  proved: false,
});

export async function proveHint(searcher: Searcher, board: Board): Promise<Hint> {
  const obvious = obviousHint(board);
  if (obvious) return obvious;
  const position = positionOf(board);
  const opening = (await loadBook()).advise(position);
  if (opening?.columns[0] !== undefined) return provedHint(board, opening.columns[0], opening);
  const bounds = await assess(searcher, position);
  return provedHint(board, await moveToScore(searcher, position, bounds.lower), bounds);
}

export async function findHint(pool: Pool, board: Board, thinking: Thinking<Board>): Promise<Hint> {
  const proved = await within(THINKING_MS, thinking.signal, (signal) =>
    proveHint(pool.searcher('hint', signal), board),
  );
  if (proved) return proved;
  const move = await within(GUESSING_MS, thinking.signal, (signal) =>
    hardMove(pool.searcher('hint', signal), board, thinking.random),
  );
  return move === undefined ? instinctiveHint(board, thinking) : {move, reason: 'looks strongest', proved: false};
}
