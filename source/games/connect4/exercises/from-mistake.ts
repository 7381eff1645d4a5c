import type {Verdict} from '../../coach.ts';
import {findTactic} from '../explain/tactics.ts';
import {type Board, connect4Rules} from '../rules.ts';
import {guardingMoves, type Problem} from './problem.ts';
import {QUICK_FROM_COUNTERS} from './refute.ts';

const EVEN = 0.5;

/** What to ask of someone who went wrong on this board. A quick win or a quick loss is asked about as just that. */
export function problemFrom(board: Board, {grade, reason, move, seat, chance = EVEN}: Verdict): Problem | undefined {
  const {size, moves} = board;
  const isMistake = grade === 'mistake' || grade === 'blunder';
  if (!reason || (!isMistake && grade !== 'inaccuracy') || connect4Rules.legalMoves(board).length < 2) return undefined;

  const tactic = findTactic(board);
  if (tactic && !findTactic(board, [move])) return {size, moves, aim: 'win', turns: (tactic.moves.length + 1) / 2};
  const safe = guardingMoves(board);
  if (safe.length > 0 && !safe.includes(move)) return {size, moves, aim: 'guard'};

  if (!isMistake || moves.length < QUICK_FROM_COUNTERS) return undefined;
  const isLost = seat === 0 ? chance < EVEN : chance > EVEN;
  return {size, moves, aim: grade === 'mistake' && isLost ? 'hold' : 'keep'};
}
