// What the WebAssembly module offers to engine.ts.

import {ALL_CELLS, playableCells, threatsOf} from './bitboard';
import {scratch} from './layout';
import {horizonOf, nodeAt} from './node';
import {considered, listFeatures} from './ordering';
import {STOPPED, searchFromTop} from './search';
import {OPEN, settle} from './settle';

export {allowNodes, nodesSearched} from './search';
export {choosePlan, forgetRefutations, plannedCells, tacticFrom, tryPlan} from './visible';

/** Larger than any score that the move-ordering network gives. */
const CERTAIN: i32 = 1 << 24;

function settleRoot(mine: u64, theirs: u64, filled: u64, target: i32, sign: i32): i32 {
  const empties = i32(popcnt(ALL_CELLS ^ filled));
  const myThreats = threatsOf(mine, filled);
  if ((myThreats & playableCells(filled)) !== 0) return sign * ((empties + 1) >> 1);
  return settle(nodeAt(scratch), mine, theirs, filled, myThreats, threatsOf(theirs, filled), empties, target, sign);
}

/** Whether the mover can score `target`: a lower bound that reaches it, an upper bound that does not, or STOPPED. */
export function probe(mine: u64, theirs: u64, filled: u64, target: i32): i32 {
  const settled = settleRoot(mine, theirs, filled, target, 1);
  if (settled !== OPEN) return settled;
  const found = searchFromTop(nodeAt(scratch));
  return found === STOPPED ? STOPPED : nodeAt(scratch).sign * found;
}

/** How good the move that led here looks to the side that made it, in `column`, hoping to score `hope`. */
export function appeal(mine: u64, theirs: u64, filled: u64, column: i32, hope: i32): i32 {
  const settled = settleRoot(mine, theirs, filled, 1 - hope, -1);
  if (settled !== OPEN) return settled >= hope ? CERTAIN : -CERTAIN;
  nodeAt(scratch).column = i8(column);
  return considered(nodeAt(scratch), horizonOf(i32(popcnt(ALL_CELLS ^ filled)) + 1, hope));
}

/** For training: writes the network's inputs at `list`. Gives their number, or 0 if the position needs no search. */
export function features(mine: u64, theirs: u64, filled: u64, hope: i32, list: usize): i32 {
  if (settleRoot(mine, theirs, filled, 1 - hope, -1) !== OPEN) return 0;
  return i32(listFeatures(nodeAt(scratch), list) - list) >> 1;
}
