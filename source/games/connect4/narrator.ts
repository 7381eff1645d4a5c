import {readWholeNumber} from '../../core/input/answers.ts';
import {range} from '../../core/lists.ts';
import {accept, refuse} from '../../core/result.ts';
import type {Narrator} from '../narrator.ts';
import {type Cell, type Pair, seatOfTurn} from '../rules.ts';
import {ALL_COLUMNS, type Board, COLUMNS, counterAt, heightOf, lastCell, ROWS} from './rules.ts';

const COUNTERS = ['X', 'O'] as const;

function drawBoard(board: Board, marked: readonly Cell[] = []): string[] {
  const symbol = (column: number, row: number): string => {
    const seat = counterAt(board, {column, row});
    if (seat !== undefined) return COUNTERS[seat];
    return marked.some((cell) => cell.column === column && cell.row === row) ? '!' : '.';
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

function describeColumn({size, stacks}: Board, column: number, names: Pair<string>): string {
  const stack = stacks[column - 1] ?? [];
  if (stack.length === 0) return `Column ${column} is empty.`;
  const full = stack.length === ROWS[size] ? ' It is full.' : '';
  return `Column ${column}, from the bottom: ${stack.map((seat) => names[seat]).join(', ')}.${full}`;
}

function describeBoard(board: Board, names: Pair<string>): string[] {
  const used = ALL_COLUMNS.filter((column) => heightOf(board, column) > 0);
  if (used.length === 0) return [`The board is empty: ${COLUMNS} columns of ${ROWS[board.size]} rows.`];
  const rest = used.length < COLUMNS ? ['The other columns are empty.'] : [];
  return [...used.map((column) => describeColumn(board, column, names)), ...rest];
}

export const narrator: Narrator<Board> = {
  position: (board, names, isBrief) => [
    `${names[0]} is ${COUNTERS[0]} and ${names[1]} is ${COUNTERS[1]}.`,
    ...(isBrief ? describeBoard(board, names) : drawBoard(board)),
  ],

  progress(before, after, names, isBrief) {
    const {column, row} = lastCell(after) ?? {column: 0, row: 0};
    const name = names[seatOfTurn(before.moves.length)];
    return [
      `${name} drops in column ${column}, row ${row + 1}.`,
      ...(isBrief ? [] : drawBoard(after)),
      ...describeWin(after),
    ];
  },

  marked: (board, cells) =>
    drawBoard(board, cells).map((line, fromTop) =>
      fromTop < ROWS[board.size] ? `${line}  row ${ROWS[board.size] - fromTop}` : line,
    ),

  column(board, names, typed) {
    const advice = `Ask for a column from 1 to ${COLUMNS}, as in "column 4".`;
    const column = readWholeNumber(typed, advice);
    if (!column.ok) return column;
    if (!ALL_COLUMNS.includes(column.value)) return refuse(`There is no column ${column.value}. ${advice}`);
    return accept(describeColumn(board, column.value, names));
  },

  prompt: (_board, seat, names) => `${names[seat]} (${COUNTERS[seat]}), choose a column (1-${COLUMNS}): `,
};
