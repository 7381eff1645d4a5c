import {valueOrFail} from '../../../core/failure.ts';
import {range} from '../../../core/lists.ts';
import {type Move, otherSeat, SEATS, type Seat, seatOfTurn} from '../../rules.ts';
import {
  ALL_COLUMNS,
  type Board,
  type BoardSize,
  type Cell,
  connect4Rules,
  heightOf,
  linesThrough,
  ROWS,
} from '../rules.ts';

/** An empty cell in which this seat would make four. */
interface Threat extends Cell {
  readonly seat: Seat;
}

export const isAt = (one: Cell | undefined, other: Cell): boolean =>
  one?.column === other.column && one.row === other.row;

export const seatToMove = (board: Board): Seat => seatOfTurn(board.moves.length);

export const opponentSeat = (board: Board): Seat => otherSeat(seatToMove(board));

/** Where a counter dropped in this column would land. */
export const landing = (board: Board, column: Move): Cell => ({column, row: heightOf(board, column)});

export const above = ({column, row}: Cell): Cell => ({column, row: row + 1});

/** The board after these moves, which must be legal. */
export const played = (board: Board, ...moves: readonly Move[]): Board =>
  moves.reduce((now, move) => valueOrFail(connect4Rules.play(now, seatToMove(now), move)), board);

export const boardAfter = (size: BoardSize, moves: readonly Move[]): Board =>
  played(connect4Rules.start({size}), ...moves);

/** Where each of these moves would land. */
export const cellsOf = (board: Board, moves: readonly Move[]): Cell[] =>
  moves.map((column, index) => ({
    column,
    row: heightOf(board, column) + moves.slice(0, index).filter((earlier) => earlier === column).length,
  }));

/** Whether this seat would make four in a cell, which must be empty or above the board. */
export const winsAt = (board: Board, cell: Cell, seat: Seat): boolean =>
  cell.row < ROWS[board.size] && linesThrough(board, cell, seat).length > 0;

export const makesFour = (board: Board, move: Move): boolean => winsAt(board, landing(board, move), seatToMove(board));

/** Every threat: by seat, then from left to right and upwards. A game that has been won has none. */
export function threatsOn(board: Board): Threat[] {
  if (board.winningCells.length > 0) return [];
  const empty = ALL_COLUMNS.flatMap((column) =>
    range(heightOf(board, column), ROWS[board.size] - 1).map((row) => ({column, row})),
  );
  return SEATS.flatMap((seat) => empty.filter((cell) => winsAt(board, cell, seat)).map((cell) => ({seat, ...cell})));
}

/** The cells in which this seat could make four if it were their turn. */
export const playableWins = (board: Board, seat: Seat): Cell[] =>
  ALL_COLUMNS.map((column) => landing(board, column)).filter((cell) => winsAt(board, cell, seat));

/** This seat's threats that are still too high to be played. */
export const waitingThreats = (board: Board, seat: Seat): Cell[] =>
  threatsOn(board).filter((threat) => threat.seat === seat && threat.row > heightOf(board, threat.column));
