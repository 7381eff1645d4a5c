import {type Move, otherSeat} from '../../rules.ts';
import {type Board, type Cell, connect4Rules} from '../rules.ts';
import {above, landing, playableWins, played, seatToMove, winsAt} from './threats.ts';

/** A win that needs no search to prove, because every reply is forced. */
export interface Tactic {
  /** Both sides' moves, up to the four: one move for a four at once, three for a double threat, more for a run. */
  readonly moves: readonly Move[];
  /** The cells that cannot all be blocked. */
  readonly threats: readonly Cell[];
}

export const isDouble = ({moves}: Tactic): boolean => moves.length === 3;

/** A move's threats and the block that they force, unless it threatens nothing or lets the opponent win. */
function forcedBy(board: Board, move: Move): {threats: Cell[]; block: Cell} | undefined {
  const seat = seatToMove(board);
  const next = played(board, move);
  const threats = playableWins(next, seat);
  const [block] = threats;
  if (!block || playableWins(next, otherSeat(seat)).length > 0) return undefined;
  const isStacked = threats.length === 1 && winsAt(next, above(block), seat);
  return {threats: isStacked ? [block, above(block)] : threats, block};
}

/** The mover's shortest win by threats alone, among those that start with one of `firstMoves`. */
export function findTactic(start: Board, firstMoves = connect4Rules.legalMoves(start)): Tactic | undefined {
  const fours = playableWins(start, seatToMove(start)).filter(({column}) => firstMoves.includes(column));
  if (fours[0]) return {moves: [fours[0].column], threats: fours};

  // The same threats can be made in many orders, so each position is kept once.
  const reached = new Map([['', start]]);
  for (const board of reached.values()) {
    for (const move of board === start ? firstMoves : connect4Rules.legalMoves(board)) {
      const forced = forcedBy(board, move);
      if (!forced) continue;
      const next = played(board, move, forced.block.column);
      const [, second] = forced.threats;
      if (second) return {moves: [...next.moves.slice(start.moves.length), second.column], threats: forced.threats};
      const key = next.stacks.join('|');
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return undefined;
}

/** Whether the mover has nothing to block, and yet every move is under a cell in which the opponent wins. */
export function isOutOfSafeMoves(board: Board): boolean {
  const opponent = otherSeat(seatToMove(board));
  const moves = connect4Rules.legalMoves(board);
  return (
    moves.length > 0 &&
    playableWins(board, opponent).length === 0 &&
    moves.every((column) => winsAt(board, above(landing(board, column)), opponent))
  );
}

/** Whether the loser's last move in this winning line had to go under a threat. */
export const endsInZugzwang = (start: Board, line: readonly Move[]): boolean =>
  line.length > 1 && isOutOfSafeMoves(played(start, ...line.slice(0, -2)));
