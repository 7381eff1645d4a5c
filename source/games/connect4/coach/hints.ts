import type {Hint, Thinking} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {pointOf} from '../explain/praise.ts';
import {proverFor} from '../explain/prover.ts';
import {describeRule} from '../explain/wording.ts';
import type {Board} from '../rules.ts';
import type {Pool} from '../solver/pool.ts';
import {middleFirst, offCentre, openColumns, type Position, positionOf} from '../solver/position.ts';
import {type Bounds, isExact, turnsToEnd} from '../solver/scores.ts';
import type {VisibleWin} from '../solver/visible.ts';
import {within} from './deadline.ts';
import {blockingColumns, byInstinct, losesAtOnce, sensibleColumns, winningColumns} from './instinct.ts';
import {hardMove} from './levels.ts';
import {analystFor} from './shared-pool.ts';

/** Together they leave part of the promised second for loading and drawing. */
const PROVING_MS = 550;
const SECOND_THOUGHT_MS = 250;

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

/** A win that the player could follow is a better hint than a quicker one that only the solver can see. */
export function hintFor(board: Board, win: VisibleWin): Hint {
  const {move} = win;
  const because = (reason: string): Hint => ({move, reason, proved: true});
  if (win.kind === 'plan') return because(`wins if you then ${describeRule(win, 'their')}`);
  if (win.kind === 'quiet') return because('sets a trap that wins after any reply');
  return because(win.turns === 1 ? 'makes four and wins' : `wins in ${win.turns}${pointOf(board, move)}`);
}

async function visibleHint(pool: Pool, board: Board, signal: AbortSignal): Promise<Hint | undefined> {
  const win = await (await proverFor(pool, 'hint', signal)).win(board);
  return win && hintFor(board, win);
}

export const instinctiveHint = (board: Board, {random}: Thinking<Board>): Hint => ({
  move: byInstinct(board, sensibleColumns(board), random),
  reason: 'does not lose at once',
  proved: false,
});

interface BestMove {
  readonly move: Move;
  readonly bounds: Bounds;
}

async function prove(pool: Pool, position: Position, signal: AbortSignal): Promise<BestMove> {
  const analyst = await analystFor(pool, 'hint', signal);
  const bounds = await analyst.judge(position);
  return {bounds, move: await analyst.moveToScore(position, bounds.lower)};
}

/** Swaps the proved move for an equal one nearer the middle, unless finding one would keep the player waiting. */
async function towardsMiddle(pool: Pool, board: Board, {move, bounds}: BestMove, signal: AbortSignal): Promise<Hint> {
  const position = positionOf(board);
  const nearer = middleFirst(openColumns(position)).filter((column) => offCentre(column) < offCentre(move));
  const central = await within(SECOND_THOUGHT_MS, signal, async (limit) => {
    const analyst = await analystFor(pool, 'hint', limit);
    return nearer.length > 0 ? analyst.firstToScore(position, [...nearer, move], bounds.lower) : move;
  });
  return provedHint(board, central ?? move, bounds);
}

export async function proveHint(pool: Pool, board: Board, signal: AbortSignal): Promise<Hint> {
  const position = positionOf(board);
  const plain = obviousHint(board) ?? (await visibleHint(pool, board, signal));
  return plain ?? towardsMiddle(pool, board, await prove(pool, position, signal), signal);
}

export async function findHint(pool: Pool, board: Board, thinking: Thinking<Board>): Promise<Hint> {
  const obvious = obviousHint(board);
  if (obvious) return obvious;
  const {signal, random} = thinking;
  const position = positionOf(board);
  const found = await within(
    PROVING_MS,
    signal,
    async (limit) => (await visibleHint(pool, board, limit)) ?? prove(pool, position, limit),
  );
  if (found) return 'bounds' in found ? towardsMiddle(pool, board, found, signal) : found;
  const move = await within(SECOND_THOUGHT_MS, signal, (limit) =>
    hardMove(pool.searcher('hint', limit), board, random),
  );
  return move === undefined ? instinctiveHint(board, thinking) : {move, reason: 'looks strongest', proved: false};
}
