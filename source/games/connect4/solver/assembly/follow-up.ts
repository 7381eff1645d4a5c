// Proves results without search, after Victor Allis's claimeven and baseinverse rules. The follower answers each move
// in the same column, so the empty cells go in pairs: the mover gets the lower one and the follower the upper. A
// playable cell that is left over ("loose") is paired with another, and the follower takes whichever the mover leaves.

import {ALL_CELLS, BOTTOM_ROW, cellsAbove, hasFour, lowestCell, playableCells} from './bitboard';

export const NO_BOUND: i32 = 64;

/** The top row, and every second row below it. */
const UPPER_ROWS: u64 = BOTTOM_ROW * 0x55;

/** Whether the loose cells can be paired so that no choice of one from each pair gives the mover four. */
function canPair(movers: u64, loose: u64): bool {
  if (!hasFour(movers | loose)) return true;
  const one = lowestCell(loose);
  if (hasFour(movers | one)) return false;
  for (let others = loose ^ one; others !== 0; others &= others - 1) {
    const other = lowestCell(others);
    const rest = loose ^ one ^ other;
    if (canPair(movers | other, rest) && canPair(movers | one, rest)) return true;
  }
  return false;
}

/** The most that the mover can score when the follower claims the cells of `claimed` that are not yet playable. */
function boundFor(mover: u64, follower: u64, filled: u64, followerThreats: u64, claimed: u64): i32 {
  const playable = playableCells(filled);
  const wins = followerThreats & claimed;
  const neverFilled = cellsAbove(wins);
  const open = ALL_CELLS & ~(filled | neverFilled);
  const movers = mover | (open & ~claimed);
  if (hasFour(movers)) return NO_BOUND;
  if (!canPair(movers, playable & claimed)) return NO_BOUND;
  if (wins !== 0) return -1 - (i32(popcnt(neverFilled)) >> 1);
  return hasFour(follower | (open & claimed & ~playable)) ? -1 : 0;
}

/** The most that the mover can score against a follower, or NO_BOUND. No threat of the follower's may be playable. */
export function followUpBound(mover: u64, follower: u64, filled: u64, followerThreats: u64, empties: i32): i32 {
  if ((empties & 1) === 0) return boundFor(mover, follower, filled, followerThreats, UPPER_ROWS);
  // With an odd number of cells one has no partner, unless a column ends early at one of the follower's threats.
  for (let threats = followerThreats & ~UPPER_ROWS; threats !== 0; threats &= threats - 1) {
    const column = u64(0x7f) << (ctz(threats) & 56);
    const bound = boundFor(mover, follower, filled, followerThreats, UPPER_ROWS ^ column);
    if (bound !== NO_BOUND) return bound;
  }
  return hasFour(mover | (ALL_CELLS ^ filled)) ? NO_BOUND : 0;
}
