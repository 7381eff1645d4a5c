import {range} from '../../core/lists.ts';
import {accept, refuse, valueOrFail} from '../../core/result.ts';
import {type Cell, checkTurn, type Move, otherSeat, type Rules, type Seat, seatOfTurn} from '../rules.ts';

export const COLUMNS = 7;
export const ROWS = {'7x7': 7, '7x6': 6} as const;
const LINE_LENGTH = 4;

export type BoardSize = keyof typeof ROWS;

export interface Connect4Options {
  readonly size: BoardSize;
}

export interface Board {
  readonly size: BoardSize;
  readonly moves: readonly Move[];
  /** Each column's counters, from the bottom up. */
  readonly stacks: readonly (readonly Seat[])[];
  /** Every counter of every winning line. Empty until the game is won. */
  readonly winningCells: readonly Cell[];
}

export const ALL_COLUMNS: readonly Move[] = range(1, COLUMNS);

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

export const isSize = (size: unknown): size is BoardSize => typeof size === 'string' && Object.hasOwn(ROWS, size);

export const heightOf = (board: Board, column: number): number => board.stacks[column - 1]?.length ?? 0;

export const counterAt = (board: Board, {column, row}: Cell): Seat | undefined => board.stacks[column - 1]?.[row];

export const isAt = (one: Cell | undefined, other: Cell): boolean =>
  one?.column === other.column && one.row === other.row;

export const seatToMove = (board: Board): Seat => seatOfTurn(board.moves.length);

export const opponentSeat = (board: Board): Seat => otherSeat(seatToMove(board));

/** Where a counter dropped in this column would land. */
export const landing = (board: Board, column: Move): Cell => ({column, row: heightOf(board, column)});

export const above = ({column, row}: Cell): Cell => ({column, row: row + 1});

/** Where each of these moves would land. */
export const cellsOf = (board: Board, moves: readonly Move[]): Cell[] =>
  moves.map((column, index) => ({
    column,
    row: heightOf(board, column) + moves.slice(0, index).filter((earlier) => earlier === column).length,
  }));

export function lastCell(board: Board): Cell | undefined {
  const column = board.moves.at(-1);
  return column === undefined ? undefined : {column, row: heightOf(board, column) - 1};
}

/** The winning lines that a counter of this seat would make in this cell. */
export function linesThrough(board: Board, cell: Cell, seat: Seat): Cell[] {
  const runFrom = ({column, row}: Cell, across: number, up: number): Cell[] => {
    const next = {column: column + across, row: row + up};
    return counterAt(board, next) === seat ? [next, ...runFrom(next, across, up)] : [];
  };
  const others = DIRECTIONS.flatMap(([across, up]) => {
    const run = [...runFrom(cell, across, up), ...runFrom(cell, -across, -up)];
    return run.length + 1 >= LINE_LENGTH ? run : [];
  });
  return others.length > 0 ? [cell, ...others] : [];
}

const isOver = (board: Board): boolean =>
  board.winningCells.length > 0 || board.moves.length === COLUMNS * ROWS[board.size];

export const connect4Rules: Rules<Connect4Options, Board> = {
  checkOptions(stored) {
    const {size} = Object(stored);
    return isSize(size) ? accept({size}) : refuse('The board size must be 7x7 or 7x6.');
  },

  start: ({size}) => ({size, moves: [], stacks: ALL_COLUMNS.map(() => []), winningCells: []}),

  waitingFor: (board) => (isOver(board) ? [] : [seatToMove(board)]),

  legalMoves: (board) =>
    isOver(board) ? [] : ALL_COLUMNS.filter((column) => heightOf(board, column) < ROWS[board.size]),

  play(board, seat, column) {
    const turn = checkTurn(connect4Rules.waitingFor(board), seat);
    if (!turn.ok) return turn;
    const stack = board.stacks[column - 1];
    if (!stack) return refuse(`There is no column ${column}. Pick one from 1 to ${COLUMNS}.`);
    if (stack.length === ROWS[board.size]) return refuse(`Column ${column} is full. Pick another.`);
    return accept({
      size: board.size,
      moves: [...board.moves, column],
      stacks: board.stacks.with(column - 1, [...stack, seat]),
      winningCells: linesThrough(board, {column, row: stack.length}, seat),
    });
  },

  movesOf: (board) => board.moves,

  viewFor: (board) => board,

  outcome(board) {
    if (board.winningCells.length > 0) return {winner: opponentSeat(board)};
    return isOver(board) ? {} : undefined;
  },
};

/** The board after these moves, which must be legal. */
export const played = (board: Board, ...moves: readonly Move[]): Board =>
  moves.reduce((now, move) => valueOrFail(connect4Rules.play(now, seatToMove(now), move)), board);

export const boardAfter = (size: BoardSize, moves: readonly Move[]): Board =>
  played(connect4Rules.start({size}), ...moves);
