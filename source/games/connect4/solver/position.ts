import type {Move} from '../../rules.ts';
import {ALL_COLUMNS, type BoardSize, COLUMNS, ROWS} from '../rules.ts';

/** A board as the solver sees it, from the side to move. The sets of cells are laid out as in assembly/bitboard.ts. */
export interface Position {
  readonly mine: bigint;
  readonly theirs: bigint;
  readonly filled: bigint;
  readonly empties: number;
  readonly counters: number;
}

const BOTTOM_ROW = 0x01_01_01_01_01_01_01n;
const FIRST_COLUMN = 0x7fn;

export const cellsIn = (column: Move): bigint => FIRST_COLUMN << BigInt(8 * (column - 1));

const nextCell = ({filled}: Position, column: Move): bigint => (filled + BOTTOM_ROW) & cellsIn(column);

export const openColumns = (position: Position): Move[] =>
  ALL_COLUMNS.filter((column) => nextCell(position, column) !== 0n);

export function after(position: Position, column: Move): Position {
  const cell = nextCell(position, column);
  return {
    mine: position.theirs,
    theirs: position.mine | cell,
    filled: position.filled | cell,
    empties: position.empties - 1,
    counters: position.counters + 1,
  };
}

/** The moves must be legal. */
export function positionOf({size, moves}: {readonly size: BoardSize; readonly moves: readonly Move[]}): Position {
  const filled = size === '7x6' ? BOTTOM_ROW : 0n;
  return moves.reduce(after, {mine: 0n, theirs: 0n, filled, empties: COLUMNS * ROWS[size], counters: 0});
}

function hasFourAlong(counters: bigint, step: bigint): boolean {
  const pairs = counters & (counters >> step);
  return (pairs & (pairs >> (step + step))) !== 0n;
}

const hasFour = (counters: bigint): boolean =>
  hasFourAlong(counters, 1n) || hasFourAlong(counters, 7n) || hasFourAlong(counters, 8n) || hasFourAlong(counters, 9n);

/** Whether the move that led here made four in a line. */
export const isLost = ({theirs}: Position): boolean => hasFour(theirs);

/** Scratch space for three sets of cells, with a byte for each column. */
const bytes = new Uint8Array(24);
const sets = new DataView(bytes.buffer);

/**
 * The position after these moves, or undefined if a move is illegal or somebody has won. This works in bytes, because
 * making a bigint for each move costs more than an easy search does.
 */
export function livePosition(size: BoardSize, moves: readonly Move[]): Position | undefined {
  const counters = moves.length;
  // The mover's counters, the opponent's, then the filled cells.
  bytes.fill(0).fill(Number(size === '7x6'), 16, 16 + COLUMNS);
  for (let turn = 0; turn < counters; turn++) {
    const at = (moves[turn] ?? 0) - 1;
    const cell = at >= 0 && at < COLUMNS ? ((bytes[16 + at] ?? 0) + 1) & 0x7f : 0;
    if (cell === 0) return undefined;
    const own = 8 * ((counters - turn) & 1) + at;
    bytes[own] = (bytes[own] ?? 0) | cell;
    bytes[16 + at] = 2 * cell - 1;
  }
  const mine = sets.getBigUint64(0, true);
  const theirs = sets.getBigUint64(8, true);
  if (hasFour(mine) || hasFour(theirs)) return undefined;
  return {mine, theirs, filled: sets.getBigUint64(16, true), empties: COLUMNS * ROWS[size] - counters, counters};
}

export const mirrorColumn = (column: Move): Move => COLUMNS + 1 - column;

export const offCentre = (column: Move): number => Math.abs(column - mirrorColumn(column));

export const middleFirst = (columns: readonly Move[]): Move[] =>
  columns.toSorted((one, other) => offCentre(one) - offCentre(other));

export const boardSizeOf = ({empties, counters}: Position): BoardSize =>
  empties + counters === COLUMNS * ROWS['7x6'] ? '7x6' : '7x7';

interface PositionKey {
  /** A position shares its key with its mirror image, and with no other position on either size of board. */
  readonly key: bigint;
  /** Whether the key was made from the position as it is, or from its mirror image. A symmetrical position has both. */
  readonly straight: boolean;
  readonly mirrored: boolean;
}

export function positionKey({mine, filled}: Position): PositionKey {
  const straight = mine + filled + BOTTOM_ROW;
  sets.setBigUint64(0, straight, true);
  const mirrored = sets.getBigUint64(0, false) >> 8n;
  const key = straight < mirrored ? straight : mirrored;
  return {key, straight: key === straight, mirrored: key === mirrored};
}
