import {pickWeighted, type Random} from '../../../core/random.ts';
import {type Move, otherSeat, type Seat, seatOfTurn} from '../../rules.ts';
import {type Board, connect4Rules, heightOf, linesThrough, ROWS} from '../rules.ts';

/** People favour the middle, and answer near the counter that was just played. */
const LIKING_BY_COLUMN = [1, 2, 4, 7, 4, 2, 1];
const LIKING_FOR_NEARBY = 2;

const seatToMove = (board: Board): Seat => seatOfTurn(board.moves.length);

function makesFour(board: Board, column: Move, seat: Seat, rowsUp = 0): boolean {
  const row = heightOf(board, column) + rowsUp;
  return row < ROWS[board.size] && linesThrough(board, {column, row}, seat).length > 0;
}

/** Whether the cell above this column's next one wins for the opponent. */
export const opensWin = (board: Board, column: Move): boolean =>
  makesFour(board, column, otherSeat(seatToMove(board)), 1);

export const winningColumns = (board: Board): Move[] =>
  connect4Rules.legalMoves(board).filter((column) => makesFour(board, column, seatToMove(board)));

export const blockingColumns = (board: Board): Move[] =>
  connect4Rules.legalMoves(board).filter((column) => makesFour(board, column, otherSeat(seatToMove(board))));

/** Whether the opponent could make four straight after this move. */
export const losesAtOnce = (board: Board, column: Move): boolean =>
  blockingColumns(board).some((threat) => threat !== column) || opensWin(board, column);

/** A move that needs no thought: one that wins, blocks a win, or is the only one that does not lose at once. */
export function obviousColumn(board: Board): Move | undefined {
  const sensible = sensibleColumns(board);
  return winningColumns(board)[0] ?? blockingColumns(board)[0] ?? (sensible.length === 1 ? sensible[0] : undefined);
}

/** What anyone sees at a glance: win, else block, else do not play under the opponent's winning cell. */
export function sensibleColumns(board: Board): readonly Move[] {
  const legal = connect4Rules.legalMoves(board);
  const safe = legal.filter((column) => !opensWin(board, column));
  return [winningColumns(board), blockingColumns(board), safe].find((columns) => columns.length > 0) ?? legal;
}

/** Picks among `columns` as a casual player would. It needs no search, so it also stands in when the solver fails. */
export function byInstinct(board: Board, columns: readonly Move[], random: Random): Move {
  const last = board.moves.at(-1);
  const likings = columns.map((column) => {
    const nearby = last !== undefined && Math.abs(column - last) <= 1;
    return (LIKING_BY_COLUMN[column - 1] ?? 0) * (nearby ? LIKING_FOR_NEARBY : 1);
  });
  const column = columns[pickWeighted(likings, random)];
  if (column === undefined) throw new RangeError('There is no column to play.');
  return column;
}
