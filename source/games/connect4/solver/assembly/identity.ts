// Positions that differ only in counters which can no longer be part of a win have the same score, so they share a
// table entry. The hash covers the filled cells, and each side's threats and counters that could still be in a four.

import {ALL_CELLS, cellsAbove, mirror} from './bitboard';
import {Node} from './node';

/** With fewer cells empty than this, a search hardly ever reaches both a position and its mirror image. */
const MIRRORED_EMPTIES: i32 = 32;

function pairOf(mine: u64, theirs: u64): v128 {
  return i64x2.replace_lane(i64x2.splat(mine), 1, theirs);
}

/** For both sides at once: every cell of every line of four that lies within `open`. */
function linesAlong(open: v128, step: i32): v128 {
  const pairs = v128.and(open, i64x2.shr_u(open, step));
  const starts = v128.and(pairs, i64x2.shr_u(pairs, 2 * step));
  const halves = v128.or(starts, i64x2.shl(starts, step));
  return v128.or(halves, i64x2.shl(halves, 2 * step));
}

function whatMatters(node: Node): v128 {
  const mine = node.myThreats;
  const theirs = node.theirThreats;
  // No game gets past a cell that wins for both sides, or past two in a column that win for one.
  const neverFilled = cellsAbove((mine & theirs) | (mine & (mine << 1)) | (theirs & (theirs << 1)));
  const threats = v128.andnot(pairOf(mine, theirs), i64x2.splat(neverFilled));
  const counters = pairOf(node.mine, node.theirs);
  // A line through a side's own threat adds nothing, since that cell wins alone.
  const open = v128.or(counters, v128.andnot(i64x2.splat(ALL_CELLS ^ node.filled ^ neverFilled), threats));
  const straight = v128.or(linesAlong(open, 1), linesAlong(open, 8));
  const lines = v128.or(straight, v128.or(linesAlong(open, 7), linesAlong(open, 9)));
  return v128.or(threats, v128.and(counters, lines));
}

function stir(bits: u64): u64 {
  // biome-ignore lint/correctness/noPrecisionLoss: a u64 in AssemblyScript
  const product = bits * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}

/** Sets the node's hash. Gives a second hash for choosing a bucket, so that every stored bit still tells nodes apart. */
export function identify(node: Node): u64 {
  const sides = whatMatters(node);
  let filled = node.filled;
  let mine = u64(i64x2.extract_lane(sides, 0));
  let theirs = u64(i64x2.extract_lane(sides, 1));
  if (node.empties >= MIRRORED_EMPTIES) {
    const turned = mirror(filled);
    if (turned < filled || (turned === filled && mirror(mine) < mine)) {
      filled = turned;
      mine = mirror(mine);
      theirs = mirror(theirs);
    }
  }
  const half = stir(stir(stir(filled) + mine));
  node.hash = stir(stir(half + theirs));
  return stir(node.hash + half);
}
