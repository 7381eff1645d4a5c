// A set of cells is a u64 with a byte for each column, bottom row lowest. The eighth bit of each byte stays clear, so
// that no line wraps round. The 7x6 board is the 7x7 one with its bottom row filled by nobody's counters: every rule
// here depends only on the empty cells, so one program and one table serve both.

export const BOTTOM_ROW: u64 = 0x0001010101010101;
export const ALL_CELLS: u64 = BOTTOM_ROW * 0x7f;

const UP: u64 = 1;
const ACROSS: u64 = 8;
const FALLING: u64 = 7;
const RISING: u64 = 9;

export function playableCells(filled: u64): u64 {
  return (filled + BOTTOM_ROW) & ALL_CELLS;
}

export function lowestCell(cells: u64): u64 {
  return cells & (0 - cells);
}

/** Columns count from 0. */
export function columnOf(cell: u64): i32 {
  return i32(ctz(cell)) >> 3;
}

export function hasSeveral(cells: u64): bool {
  return (cells & (cells - 1)) !== 0;
}

/** Every cell that has one of `cells` somewhere beneath it. */
export function cellsAbove(cells: u64): u64 {
  const stopped = cells | ~ALL_CELLS;
  return ~(stopped ^ (stopped - BOTTOM_ROW)) & ALL_CELLS;
}

function foursAlong(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(cells: u64): bool {
  return (
    (foursAlong(cells, ACROSS) | foursAlong(cells, FALLING) | foursAlong(cells, RISING) | foursAlong(cells, UP)) !== 0
  );
}

function gapsAlong(cells: u64, step: u64): u64 {
  const before = cells << step;
  const after = cells >> step;
  const pairs = cells & before;
  return (
    ((pairs << step) & ((cells << (3 * step)) | after)) | ((pairs >> (2 * step)) & ((cells >> (3 * step)) | before))
  );
}

/** The empty cells that would give these counters four in a line. */
export function threatsOf(counters: u64, filled: u64): u64 {
  const stacked = (counters << 1) & (counters << 2) & (counters << 3);
  return (
    (stacked | gapsAlong(counters, ACROSS) | gapsAlong(counters, FALLING) | gapsAlong(counters, RISING)) &
    (ALL_CELLS ^ filled)
  );
}

function chancesAlong(counters: u64, open: u64, step: u64): u64 {
  const both = counters & (counters >> step);
  const either = counters | (counters >> step);
  const twos = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
  const starts = foursAlong(open, step) & twos;
  const halves = starts | (starts << step);
  return halves | (halves << (2 * step));
}

/** The empty cells of every line that holds two or more of these counters and no others: where threats are made. */
export function chancesOf(counters: u64, filled: u64): u64 {
  const empty = ALL_CELLS ^ filled;
  const open = counters | empty;
  const straight = chancesAlong(counters, open, UP) | chancesAlong(counters, open, ACROSS);
  return (straight | chancesAlong(counters, open, FALLING) | chancesAlong(counters, open, RISING)) & empty;
}

/** The cells that the mover can play without losing on the very next move. */
export function safeCells(filled: u64, theirThreats: u64): u64 {
  const playable = playableCells(filled);
  const blocks = playable & theirThreats;
  const choices = select<u64>(select<u64>(0, blocks, hasSeveral(blocks)), playable, blocks !== 0);
  return choices & ~(theirThreats >> 1);
}

export function mirror(cells: u64): u64 {
  return bswap<u64>(cells) >> 8;
}
