// What the WebAssembly module offers to engine.ts, which decides where everything lies in memory.

import {ALL_CELLS, playableCells, threatsOf} from './bitboard';
import {listFeatures} from './features';
import {FRAME_BYTES, horizonOf, nodeAt} from './node';
import {considered, placeNetwork} from './ordering';
import {placeStack, STOPPED, searchFromTop} from './search';
import {OPEN, settle} from './settle';
import {placeMarks} from './teamwork';

export {placeHistory} from './history';
export {allowNodes, nodesSearched} from './search';
export {placeTables} from './table';
export {choosePlan, forgetRefutations, placePlanTables, plannedCells, tacticFrom, tryPlan} from './visible';

/** Larger than any score that the move-ordering network gives. */
const CERTAIN: i32 = 1 << 24;

let root: usize = 0;

/** `scratch` is this thread's alone: a frame for the root, one for a list of features, then the search's stack. */
export function placeMemory(scratch: usize, stopFlag: usize, weights: usize, marks: usize): void {
  root = scratch;
  placeNetwork(weights, scratch + FRAME_BYTES);
  placeStack(scratch + 2 * FRAME_BYTES, stopFlag);
  placeMarks(marks);
}

function settleRoot(mine: u64, theirs: u64, filled: u64, target: i32, sign: i32): i32 {
  const empties = i32(popcnt(ALL_CELLS ^ filled));
  const myThreats = threatsOf(mine, filled);
  if ((myThreats & playableCells(filled)) !== 0) return sign * ((empties + 1) >> 1);
  return settle(nodeAt(root), mine, theirs, filled, myThreats, threatsOf(theirs, filled), empties, target, sign);
}

/** Whether the mover can score `target`: a lower bound that reaches it, an upper bound that does not, or STOPPED. */
export function probe(mine: u64, theirs: u64, filled: u64, target: i32): i32 {
  const settled = settleRoot(mine, theirs, filled, target, 1);
  if (settled !== OPEN) return settled;
  const found = searchFromTop(nodeAt(root));
  return found === STOPPED ? STOPPED : nodeAt(root).sign * found;
}

/** How good the move that led here looks to the side that made it, in `column`, hoping to score `hope`. */
export function appeal(mine: u64, theirs: u64, filled: u64, column: i32, hope: i32): i32 {
  const settled = settleRoot(mine, theirs, filled, 1 - hope, -1);
  if (settled !== OPEN) return settled >= hope ? CERTAIN : -CERTAIN;
  nodeAt(root).column = i8(column);
  return considered(nodeAt(root), horizonOf(i32(popcnt(ALL_CELLS ^ filled)) + 1, hope));
}

/** For training: writes the network's inputs at `list`. Gives their number, or 0 if the position needs no search. */
export function features(mine: u64, theirs: u64, filled: u64, hope: i32, list: usize): i32 {
  if (settleRoot(mine, theirs, filled, 1 - hope, -1) !== OPEN) return 0;
  return i32(listFeatures(nodeAt(root), list) - list) >> 1;
}
