// Wins that a person can see: a run of threats, a quiet move before one, or a plan. docs/coach.md defines them.

import {ALL_CELLS, BOTTOM_ROW, columnOf, hasSeveral, lowestCell, playableCells, safeCells, threatsOf} from './bitboard';
import {planTables} from './layout';

/** In the winner's moves. */
const SHORT_RUN: i32 = 3;
const LONGEST_RUN: i32 = 7;
const QUIET: i32 = LONGEST_RUN + 1;

const PICK_ANY: i32 = 0;
const PICK_ON_TOP: i32 = 1;
const PICK_ODD_ROWS: i32 = 2;

/** Every other row of the bitboard, starting with its lowest. */
const ALTERNATE_ROWS: u64 = BOTTOM_ROW * 0x55;
/** One digit for each column, from the right: the middle, then outwards, left first. */
const MIDDLE_FIRST: u32 = 0x6051423;

/** Stands for the choices of a position that has a short forcing win. No set of cells equals it. */
const WON: u64 = u64.MAX_VALUE;

const TABLE_BITS: u64 = 15;
const ENTRY_BYTES: usize = 16;

/** For each number of empty cells, the reply that last refuted a plan. That reply is tried first. */
const refutations = planTables;
/** Caches `safeChoices` by position. The result is the same for every plan, so this is never cleared. */
const safeTable = planTables + 64;
/** The positions that the present attempt has proved. Entries of an earlier attempt are ignored. */
const provedTable = safeTable + (ENTRY_BYTES << usize(TABLE_BITS));
let attempt: u32 = 0;

let pick: i32 = 0;
let pickedRows: u64 = 0;
let leftColumn: u64 = 0;
let preferredColumn: u64 = 0;
let positionsLeft: i32 = 0;

/** Columns count from 0, and a negative column has no cells. */
function cellsIn(column: i32): u64 {
  return column < 0 ? 0 : u64(0x7f) << (8 * u64(column));
}

function entryIn(table: usize, key: u64): usize {
  // biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript keeps all 64 bits
  return table + usize((key * 0x9e3779b97f4a7c15) >> (64 - TABLE_BITS)) * ENTRY_BYTES;
}

/** Whether playing `cell`, which must be safe, starts a forcing win of at most `turns` moves. */
function forcesWith(mine: u64, theirs: u64, filled: u64, cell: u64, turns: i32): bool {
  const threats = threatsOf(mine | cell, filled | cell) & playableCells(filled | cell);
  if (threats === 0) return false;
  return hasSeveral(threats) || forces(mine | cell, theirs | threats, filled | cell | threats, turns - 1);
}

/** Whether the mover has a forcing win of at most `turns` moves. */
function forces(mine: u64, theirs: u64, filled: u64, turns: i32): bool {
  if ((threatsOf(mine, filled) & playableCells(filled)) !== 0) return true;
  if (turns === 1) return false;
  for (let cells = safeCells(filled, threatsOf(theirs, filled)); cells !== 0; cells &= cells - 1) {
    if (forcesWith(mine, theirs, filled, lowestCell(cells), turns)) return true;
  }
  return false;
}

/** The moves in the shortest forcing win that starts in this column, or QUIET for a quiet win, or 0 for neither. */
export function tacticFrom(mine: u64, theirs: u64, filled: u64, column: i32): i32 {
  const cell = playableCells(filled) & cellsIn(column);
  if ((cell & threatsOf(mine, filled)) !== 0) return 1;
  if ((cell & safeCells(filled, threatsOf(theirs, filled))) === 0) return 0;
  for (let turns = 2; turns <= LONGEST_RUN; turns++) if (forcesWith(mine, theirs, filled, cell, turns)) return turns;
  if ((filled | cell) === ALL_CELLS) return 0;
  for (let replies = playableCells(filled | cell); replies !== 0; replies &= replies - 1) {
    const reply = lowestCell(replies);
    if (!forces(mine | cell, theirs | reply, filled | cell | reply, SHORT_RUN)) return 0;
  }
  return QUIET;
}

/** WON if the mover has a short forcing win, or else the cells that leave the opponent no short forcing win. */
function safeChoices(mine: u64, theirs: u64, filled: u64): u64 {
  // On 7x6 the bottom row is filled by nobody, so the key needs a bit to tell that from 7x7.
  const key = (mine + filled + BOTTOM_ROW) | (u64((mine | theirs) !== filled) << 63);
  const entry = entryIn(safeTable, key);
  if (load<u64>(entry) === key) return load<u64>(entry, 8);
  let choices = WON;
  if (!forces(mine, theirs, filled, SHORT_RUN)) {
    choices = safeCells(filled, threatsOf(theirs, filled));
    for (let cells = choices; cells !== 0; cells &= cells - 1) {
      const cell = lowestCell(cells);
      if (forces(theirs, mine | cell, filled | cell, SHORT_RUN)) choices ^= cell;
    }
  }
  store<u64>(entry, key);
  store<u64>(entry, choices, 8);
  return choices;
}

function narrowedTo(cells: u64, wanted: u64): u64 {
  return (cells & wanted) === 0 ? cells : cells & wanted;
}

/** Narrows the `safe` cells to those that the chosen plan's rule picks. `last` is the opponent's last column. */
function plannedChoices(safe: u64, mine: u64, filled: u64, last: i32): u64 {
  const allowed = narrowedTo(narrowedTo(safe, ~(threatsOf(mine, filled) >> 1)), ~leftColumn);
  if (pick === PICK_ANY) return allowed;
  let cells = narrowedTo(narrowedTo(allowed, pick === PICK_ON_TOP ? cellsIn(last) : pickedRows), preferredColumn);
  for (let order = MIDDLE_FIRST; hasSeveral(cells); order >>= 4) cells = narrowedTo(cells, cellsIn(i32(order & 7)));
  return cells;
}

/** Whether the plan wins from here, with its player to move. */
function planWins(mine: u64, theirs: u64, filled: u64, last: i32): bool {
  if (--positionsLeft < 0) return false;
  const safe = safeChoices(mine, theirs, filled);
  if (safe === WON) return true;
  for (let cells = plannedChoices(safe, mine, filled, last); cells !== 0; cells &= cells - 1) {
    const cell = lowestCell(cells);
    if (!everyReplyLoses(mine | cell, theirs, filled | cell)) return false;
  }
  return safe !== 0;
}

/** Whether the plan wins with the opponent to move. The opponent must have no four to make. */
function everyReplyLoses(mine: u64, theirs: u64, filled: u64): bool {
  if (filled === ALL_CELLS) return false;
  const key = mine + filled + BOTTOM_ROW;
  const entry = entryIn(provedTable, key);
  if (load<u64>(entry) === key && load<u32>(entry, 8) === attempt) return true;
  const refutation = refutations + usize(popcnt(ALL_CELLS ^ filled));
  // Any other reply loses at once.
  let replies = safeCells(filled, threatsOf(mine, filled));
  while (replies !== 0) {
    const reply = lowestCell(narrowedTo(replies, cellsIn(load<u8>(refutation))));
    if (!planWins(mine, theirs | reply, filled | reply, columnOf(reply))) {
      store<u8>(refutation, columnOf(reply));
      return false;
    }
    replies ^= reply;
  }
  store<u64>(entry, key);
  store<u32>(entry, attempt, 8);
  return true;
}

/** Columns count from 0, and -1 is none. `rows` is the board's height. */
export function choosePlan(planPick: i32, leave: i32, prefer: i32, rows: i32): void {
  pick = planPick;
  pickedRows = (planPick === PICK_ODD_ROWS) === (rows === 7) ? ALTERNATE_ROWS : ~ALTERNATE_ROWS;
  leftColumn = cellsIn(leave);
  preferredColumn = cellsIn(prefer);
}

/** Makes a search independent of those before it, so that the same positions are counted each time. */
export function forgetRefutations(): void {
  for (let offset: usize = 0; offset < 64; offset += 8) store<u64>(refutations + offset, 0);
}

/**
 * Tries the chosen plan after a first move in `column`, looking at no more than `limit` positions. Gives how many it
 * looked at, as a positive number if the plan holds and a negative one if not.
 */
export function tryPlan(mine: u64, theirs: u64, filled: u64, column: i32, limit: i32): i32 {
  const cell = safeCells(filled, threatsOf(theirs, filled)) & cellsIn(column);
  attempt++;
  positionsLeft = limit - 1;
  const holds = cell !== 0 && everyReplyLoses(mine | cell, theirs, filled | cell);
  return holds ? limit - positionsLeft : positionsLeft - limit;
}

/** The cells that the chosen plan allows its player now. None if they have a short forcing win, or no safe move. */
export function plannedCells(mine: u64, theirs: u64, filled: u64, last: i32): u64 {
  const safe = safeChoices(mine, theirs, filled);
  return safe === WON ? 0 : plannedChoices(safe, mine, filled, last);
}
