import {reasonFor} from '../../../core/result.ts';
import type {Coach, Thinking} from '../../coach.ts';
import {betterMoveExercise, defenceExercise} from '../exercises/coached.ts';
import {problemExercise} from '../exercises/problem.ts';
import {explainGame, explainMove, findMoments} from '../explain/review.ts';
import {sensibleColumns} from '../explain/threats.ts';
import {type Board, boardAfter, type Connect4Options} from '../rules.ts';
import type {Pool} from '../solver/pool.ts';
import type {VisibleWin} from '../solver/visible.ts';
import {findHint, instinctiveHint, proveHint} from './hints.ts';
import {byInstinct, STRATEGIES} from './levels.ts';
import {proverFor, sharedPool} from './prover.ts';

/** When the solver fails, the game goes on without it and the player is told what that means. */
function warnOfFailure(error: unknown, consequence: string, {signal, warn}: Thinking<Board>): void {
  signal.throwIfAborted();
  warn(`${reasonFor(error)} ${consequence}`);
}

export const coachUsing = (pool: Pool): Coach<Connect4Options, Board> => ({
  choose: (board, _seat, level, thinking) =>
    STRATEGIES[level](pool.searcher('move', thinking.signal), board, thinking.random).catch((error) => {
      warnOfFailure(error, 'The computer had to guess.', thinking);
      return byInstinct(board, sensibleColumns(board), thinking.random);
    }),

  hint: (board, _seat, thinking) =>
    findHint(pool, board, thinking).catch((error) => {
      warnOfFailure(error, 'This hint is a guess.', thinking);
      return instinctiveHint(board, thinking);
    }),

  proveHint: (board, _seat, {signal}) => proveHint(pool, board, signal),

  // A player is waiting for the moments, so they are searched as urgently as a hint.
  async *moments({size}, moves, signal, loser) {
    yield* findMoments(await proverFor(pool, 'hint', signal), boardAfter(size, moves), loser);
  },

  async *review({size}, moves, signal) {
    yield* explainGame(await proverFor(pool, 'review', signal), boardAfter(size, moves));
  },

  judge: async (board, move, signal) => explainMove(await proverFor(pool, 'review', signal), board, move),

  askForBetter: betterMoveExercise,

  playOut(start, win: VisibleWin, side) {
    if (side === 'loser') return defenceExercise(start, win);
    const way = win.kind === 'plan' ? {plan: win} : {turns: win.turns};
    return problemExercise({size: start.size, moves: start.moves, aim: 'win', ...way});
  },

  words: {
    played: (move) => `played column ${move}`,
    won: 'made four',
    legend:
      'Pale, numbered counters are the moves that could follow. A line that would make four is lit up. A small triangle is a cell in which that colour would make four.',
    help: [
      'A plan is one move and then a rule. The winner still takes any quick win, blocks, and keeps out from under every winning cell. Where the rule names no safe cell, they play nearest the middle.',
    ],
  },
});

export const coach = coachUsing(sharedPool);
