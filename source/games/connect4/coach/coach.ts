import {reasonFor} from '../../../core/failure.ts';
import type {Coach, Thinking} from '../../coach.ts';
import {reviewerUsing} from '../explain/review.ts';
import type {Board, Connect4Options} from '../rules.ts';
import type {Pool} from '../solver/pool.ts';
import {findHint, instinctiveHint, proveHint} from './hints.ts';
import {byInstinct, sensibleColumns} from './instinct.ts';
import {STRATEGIES} from './levels.ts';
import {sharedPool} from './shared-pool.ts';

/** The game goes on without the solver if it must, and says so. */
function explain(error: unknown, outcome: string, {signal, warn}: Thinking<Board>): void {
  signal.throwIfAborted();
  warn(`${reasonFor(error)} ${outcome}`);
}

export const coachUsing = (pool: Pool): Coach<Connect4Options, Board> => ({
  choose: (board, _seat, level, thinking) =>
    STRATEGIES[level](pool.searcher('move', thinking.signal), board, thinking.random).catch((error) => {
      explain(error, 'The computer had to guess.', thinking);
      return byInstinct(board, sensibleColumns(board), thinking.random);
    }),

  hint: (board, _seat, thinking) =>
    findHint(pool, board, thinking).catch((error) => {
      explain(error, 'This hint is a guess.', thinking);
      return instinctiveHint(board, thinking);
    }),

  proveHint: (board, _seat, {signal}) => proveHint(pool, board, signal),

  ...reviewerUsing(pool),
});

export const coach = coachUsing(sharedPool);
