import type {Hint, Thinking} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {blockingColumns, opensWin, sensibleColumns, winningColumns} from '../explain/threats.ts';
import {describeRule, pointOf} from '../explain/wording.ts';
import type {Board} from '../rules.ts';
import {firstToScore} from '../solver/best-play.ts';
import type {Pool} from '../solver/pool.ts';
import {middleFirst, offCentre, openColumns, positionOf} from '../solver/position.ts';
import {isExact, turnsToEnd} from '../solver/scores.ts';
import type {VisibleWin} from '../solver/visible.ts';
import {byInstinct, hardMove} from './levels.ts';
import {proverFor, withDeadline} from './prover.ts';

/** A hint is promised within a second. These two limits leave the rest of that second for loading and drawing. */
const PROVING_MS = 550;
const SECOND_SEARCH_MS = 250;

export const provedHint = (move: Move, reason: string): Hint => ({move, reason, proved: true});

/** The hint for a position that needs no search, because at most one move does not lose at once. */
function obviousHint(board: Board): Hint | undefined {
  const [move, ...others] = sensibleColumns(board);
  if (move === undefined) return undefined;
  if (winningColumns(board).includes(move)) return provedHint(move, 'makes four and wins');
  const blocks = blockingColumns(board);
  const isLost = blocks.length > 1 || opensWin(board, move);
  if (blocks.length > 0) return provedHint(move, `blocks column ${move}${isLost ? ', but not the next threat' : ''}`);
  if (isLost) return provedHint(move, 'nothing can stop the win now');
  return others.length === 0 ? provedHint(move, 'the only safe move') : undefined;
}

export function hintFor(board: Board, win: VisibleWin): Hint {
  const {move} = win;
  if (win.kind === 'plan') return provedHint(move, `wins if you then ${describeRule(win, 'their')}`);
  if (win.kind === 'quiet') return provedHint(move, 'sets a trap that wins after any reply');
  return provedHint(move, win.turns === 1 ? 'makes four and wins' : `wins in ${win.turns}${pointOf(board, move)}`);
}

export const instinctiveHint = (board: Board, {random}: Thinking<Board>): Hint => ({
  move: byInstinct(board, sensibleColumns(board), random),
  reason: 'does not lose at once',
  proved: false,
});

/** `limit` stops the search for a proof, where that should stop sooner than `signal`. */
export async function proveHint(pool: Pool, board: Board, signal: AbortSignal, limit = signal): Promise<Hint> {
  const obvious = obviousHint(board);
  if (obvious) return obvious;
  const prover = await proverFor(pool, 'hint', limit);
  // A win that the player could follow is a better hint than a quicker win that only the solver can see.
  const visible = await prover.win(board);
  if (visible) return hintFor(board, visible);

  const position = positionOf(board);
  const bounds = await prover.judge(position);
  const found = await prover.moveToScore(position, bounds.lower);
  // An equally good move nearer the middle replaces the solver's move, if it is found in time.
  const nearer = middleFirst(openColumns(position)).filter((column) => offCentre(column) < offCentre(found));
  const central = await withDeadline(SECOND_SEARCH_MS, signal, async (soon) => {
    const {searcher} = await proverFor(pool, 'hint', soon);
    return nearer.length > 0 ? firstToScore(searcher, position, [...nearer, found], bounds.lower) : undefined;
  });
  const move = central ?? found;
  const win = isExact(bounds) ? `wins in ${turnsToEnd(position, bounds.lower)}` : 'wins in the long run';
  const loss = isExact(bounds) ? 'holds out longest' : 'holds out';
  const noWin = bounds.lower === 0 ? 'holds the draw' : loss;
  return provedHint(move, (bounds.lower > 0 ? win : noWin) + pointOf(board, move));
}

/** The proved hint if it comes in time, and otherwise a guess. */
export async function findHint(pool: Pool, board: Board, thinking: Thinking<Board>): Promise<Hint> {
  const {signal, random} = thinking;
  const proved = await withDeadline(PROVING_MS, signal, (limit) => proveHint(pool, board, signal, limit));
  if (proved) return proved;
  const guess = (limit: AbortSignal): Promise<Move> => hardMove(pool.searcher('hint', limit), board, random);
  const move = await withDeadline(SECOND_SEARCH_MS, signal, guess);
  return move === undefined ? instinctiveHint(board, thinking) : {move, reason: 'looks strongest', proved: false};
}
