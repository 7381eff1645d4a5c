// What can be seen on a board without the solver: fours, blocks and runs of threats.

import {range} from '../../../core/lists.ts';
import {type Cell, type Move, SEATS, type Seat} from '../../rules.ts';
import type {Threat} from '../../teaching.ts';
import {
  ALL_COLUMNS,
  above,
  type Board,
  connect4Rules,
  heightOf,
  landing,
  linesThrough,
  opponentSeat,
  played,
  ROWS,
  seatToMove,
} from '../rules.ts';

/** Whether this seat would make four in a cell, which must be empty or above the board. */
export const winsAt = (board: Board, cell: Cell, seat: Seat): boolean =>
  cell.row < ROWS[board.size] && linesThrough(board, cell, seat).length > 0;

export const makesFour = (board: Board, move: Move): boolean => winsAt(board, landing(board, move), seatToMove(board));

/** Every threat: by seat, then from left to right and upwards. A game that has been won has none. */
export function threatsOn(board: Board): Threat[] {
  const emptyIn = (column: Move): Cell[] =>
    range(heightOf(board, column), ROWS[board.size] - 1).map((row) => ({column, row}));
  const empty = connect4Rules.legalMoves(board).flatMap(emptyIn);
  return SEATS.flatMap((seat) => empty.filter((cell) => winsAt(board, cell, seat)).map((cell) => ({seat, ...cell})));
}

/** The cells in which this seat could make four if it were their turn. */
export const playableWins = (board: Board, seat: Seat): Cell[] =>
  ALL_COLUMNS.map((column) => landing(board, column)).filter((cell) => winsAt(board, cell, seat));

/** This seat's threats that are still too high to be played. */
export const waitingThreats = (board: Board, seat: Seat): Cell[] =>
  threatsOn(board).filter((threat) => threat.seat === seat && threat.row > heightOf(board, threat.column));

/** Whether a move lands right under a cell in which the opponent would make four. */
export const opensWin = (board: Board, move: Move): boolean =>
  winsAt(board, above(landing(board, move)), opponentSeat(board));

export const winningColumns = (board: Board): Move[] =>
  connect4Rules.legalMoves(board).filter((move) => makesFour(board, move));

export const blockingColumns = (board: Board): Move[] =>
  connect4Rules.legalMoves(board).filter((move) => winsAt(board, landing(board, move), opponentSeat(board)));

/** What anyone sees at a glance: win, else block, else do not play under the opponent's winning cell. */
export function sensibleColumns(board: Board): readonly Move[] {
  const legal = connect4Rules.legalMoves(board);
  const safe = legal.filter((column) => !opensWin(board, column));
  return [winningColumns(board), blockingColumns(board), safe].find((columns) => columns.length > 0) ?? legal;
}

/** A move that needs no thought: a win, a block, or the only move that does not lose at once. */
export function obviousColumn(board: Board): Move | undefined {
  const sensible = sensibleColumns(board);
  return winningColumns(board)[0] ?? blockingColumns(board)[0] ?? (sensible.length === 1 ? sensible[0] : undefined);
}

/** A win that needs no search to prove, because every reply is forced. */
export interface Tactic {
  /** Both sides' moves, up to the four: one move for a four at once, three for a double threat, more for a run. */
  readonly moves: readonly Move[];
  /** The cells that cannot all be blocked. */
  readonly threats: readonly Cell[];
}

/** A move's threats, starting with the one that must be blocked. None if the move lets the opponent win. */
function threatsAfter(board: Board, move: Move): Cell[] {
  const seat = seatToMove(board);
  const next = played(board, move);
  const [block, ...others] = playableWins(next, seat);
  if (!block || playableWins(next, opponentSeat(board)).length > 0) return [];
  return others.length === 0 && winsAt(next, above(block), seat) ? [block, above(block)] : [block, ...others];
}

/** The mover's shortest win by threats alone, starting with one of `firstMoves`. */
export function findTactic(start: Board, firstMoves = connect4Rules.legalMoves(start)): Tactic | undefined {
  const fours = playableWins(start, seatToMove(start)).filter(({column}) => firstMoves.includes(column));
  if (fours[0]) return {moves: [fours[0].column], threats: fours};

  // The same threats can be made in many orders, so each position is kept once.
  const reached = new Map([['', start]]);
  for (const board of reached.values()) {
    for (const move of board === start ? firstMoves : connect4Rules.legalMoves(board)) {
      const threats = threatsAfter(board, move);
      const [block, second] = threats;
      if (!block) continue;
      const next = played(board, move, block.column);
      if (second) return {moves: [...next.moves.slice(start.moves.length), second.column], threats};
      const key = next.stacks.join('|');
      if (!reached.has(key)) reached.set(key, next);
    }
  }
  return undefined;
}

/** Whether the mover has nothing to block, and yet every move is under a cell in which the opponent wins. */
export function isOutOfSafeMoves(board: Board): boolean {
  const moves = connect4Rules.legalMoves(board);
  return moves.length > 0 && blockingColumns(board).length === 0 && moves.every((move) => opensWin(board, move));
}

/** Whether the loser's last move in this winning line had to go under a threat. */
export const endsInZugzwang = (start: Board, line: readonly Move[]): boolean =>
  line.length > 1 && isOutOfSafeMoves(played(start, ...line.slice(0, -2)));
