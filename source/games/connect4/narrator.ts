import {range} from '../../core/lists.ts';
import type {Narrator} from '../narrator.ts';
import {seatOfTurn} from '../rules.ts';
import {ALL_COLUMNS, type Board, COLUMNS, counterAt, lastCell, ROWS} from './rules.ts';

const COUNTERS = ['X', 'O'] as const;

function drawBoard(board: Board): string[] {
  const symbol = (column: number, row: number): string => {
    const seat = counterAt(board, {column, row});
    return seat === undefined ? '.' : COUNTERS[seat];
  };
  const rows = range(0, ROWS[board.size] - 1).map((row) => ALL_COLUMNS.map((column) => symbol(column, row)).join(' '));
  return [...rows.reverse(), ALL_COLUMNS.join(' ')];
}

/** A grid is hard to follow by ear, so the winning line is also spelt out. */
function describeWin({winningCells}: Board): string[] {
  const cells = winningCells
    .toSorted((one, other) => one.column - other.column || one.row - other.row)
    .map(({column, row}) => `column ${column} row ${row + 1}`);
  return cells.length > 0 ? [`Connected: ${cells.join(', ')}.`] : [];
}

export const narrator: Narrator<Board> = {
  position: (board, names) => [`${names[0]} is ${COUNTERS[0]} and ${names[1]} is ${COUNTERS[1]}.`, ...drawBoard(board)],

  progress(before, after, names) {
    const {column, row} = lastCell(after) ?? {column: 0, row: 0};
    const name = names[seatOfTurn(before.moves.length)];
    return [`${name} drops in column ${column}, row ${row + 1}.`, ...drawBoard(after), ...describeWin(after)];
  },

  prompt: (_board, seat, names) => `${names[seat]} (${COUNTERS[seat]}), choose a column (1-${COLUMNS}): `,
};
