import {reasonFor} from '../../../core/failure.ts';
import type {Level} from '../../../core/players.ts';
import {pickOne} from '../../../core/random.ts';
import type {Coach, Thinking} from '../../coach.ts';
import type {Move} from '../../rules.ts';
import {refute} from '../exercises/refute.ts';
import {proverFor} from '../explain/lines.ts';
import {explainGame, explainMove} from '../explain/review.ts';
import {type Board, type Connect4Options, connect4Rules} from '../rules.ts';
import {loadBook} from '../solver/book.ts';
import type {Pool} from '../solver/pool.ts';
import {findHint, instinctiveHint, proveHint} from './hints.ts';
import {byInstinct, sensibleColumns} from './instinct.ts';
import {hardMove, mediumMove} from './levels.ts';
import {perfectMove} from './perfect.ts';
import {sharedPool} from './shared-pool.ts';

async function think(pool: Pool, board: Board, level: Level, {random, signal}: Thinking<Board>): Promise<Move> {
  const searcher = pool.searcher('move', signal);
  switch (level) {
    case 'easy':
      return pickOne(connect4Rules.legalMoves(board), random);
    case 'medium':
      return mediumMove(searcher, board, random);
    case 'hard':
      return hardMove(searcher, board, random);
    case 'perfect':
      return perfectMove(searcher, await loadBook(), board, random);
  }
}

/** The game goes on without the solver if it must, and says so. */
function explain(error: unknown, outcome: string, {signal, warn}: Thinking<Board>): void {
  signal.throwIfAborted();
  warn(`${reasonFor(error)} ${outcome}`);
}

export const coachUsing = (pool: Pool): Coach<Connect4Options, Board> => ({
  choose: (board, _seat, level, thinking) =>
    think(pool, board, level, thinking).catch((error) => {
      explain(error, 'The computer had to guess.', thinking);
      return byInstinct(board, sensibleColumns(board), thinking.random);
    }),

  hint: (board, _seat, thinking) =>
    findHint(pool, board, thinking).catch((error) => {
      explain(error, 'This hint is a guess.', thinking);
      return instinctiveHint(board, thinking);
    }),

  proveHint: (board, _seat, {signal}) => proveHint(pool, board, signal),

  review: ({size}, moves, signal, names) => explainGame(pool, {size, moves}, signal, names),

  judge: (board, move, signal, names) => explainMove(pool, board, move, signal, names),

  refute: async (board, move, signal, names) => refute(await proverFor(pool, 'hint', signal), {board, move, names}),
});

export const coach = coachUsing(sharedPool);
