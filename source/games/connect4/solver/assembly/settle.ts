// Scores count the winner's unplayed counters, so with `empties` cells left a win at once is (empties + 1) / 2 and each
// later turn is worth one less. Every function here answers "can the mover score `target`?" with a bound: a result of
// at least the target is a lower bound on the score, and a smaller one is an upper bound.

import {chancesOf, hasSeveral, lowestCell, safeCells, threatsOf} from './bitboard';
import {followUpBound} from './follow-up';
import {identify} from './identity';
import {horizonOf, Node} from './node';
import {bucketOf} from './table';

/** Given in place of a bound when the position needs a search. */
export const OPEN: i32 = 100;

/** Whether one of the `safe` moves leaves the other side with no safe reply. */
function winsInTwo(mine: u64, filled: u64, safe: u64): bool {
  for (let moves = safe; moves !== 0; moves &= moves - 1) {
    const cell = lowestCell(moves);
    if (safeCells(filled | cell, threatsOf(mine | cell, filled | cell)) === 0) return true;
  }
  return false;
}

/** Whether one of the `safe` moves stops the other side from winning in two. */
function survivesTwo(mine: u64, theirs: u64, filled: u64, theirThreats: u64, safe: u64): bool {
  const theirChances = chancesOf(theirs, filled) | (theirThreats >> 1);
  for (let moves = safe; moves !== 0; moves &= moves - 1) {
    const cell = lowestCell(moves);
    const after = filled | cell;
    let replies = safeCells(after, threatsOf(mine | cell, after));
    // A quiet reply changes one column only, so it cannot take away two safe moves.
    if (hasSeveral(safeCells(after, theirThreats))) replies &= theirChances;
    if (!winsInTwo(theirs, after, replies)) return true;
  }
  return false;
}

/**
 * Plays out forced moves and applies the rules that need no search. Gives a bound times `sign`, or else fills in `node`
 * and gives OPEN. The mover must have no win in one.
 */
export function settle(
  node: Node,
  mine: u64,
  theirs: u64,
  filled: u64,
  myThreats: u64,
  theirThreats: u64,
  empties: i32,
  target: i32,
  sign: i32,
): i32 {
  let safe = safeCells(filled, theirThreats);
  while (true) {
    if (safe === 0) return -sign * (empties >> 1);
    if (empties <= 2) return 0;
    if (horizonOf(empties, target) <= 2 + i32(target <= 0))
      return sign * select<i32>((empties - 1) >> 1, 1 - (empties >> 1), target > 0);
    if (hasSeveral(safe)) break;
    const moved = mine | safe;
    filled |= safe;
    mine = theirs;
    theirs = moved;
    myThreats = theirThreats & ~safe;
    theirThreats = threatsOf(moved, filled);
    safe = safeCells(filled, theirThreats);
    empties--;
    target = 1 - target;
    sign = -sign;
  }

  if (horizonOf(empties, target) <= 4 + i32(target <= 0) && empties > 4) {
    if (target > 0) return sign * (((empties - 3) >> 1) + i32(winsInTwo(mine, filled, safe)));
    return sign * (1 - (empties >> 1) + i32(survivesTwo(mine, theirs, filled, theirThreats, safe)));
  }
  if (target >= 0 || theirThreats !== 0) {
    const most = followUpBound(mine, theirs, filled, theirThreats, empties);
    if (most < target) return sign * most;
  }

  node.mine = mine;
  node.theirs = theirs;
  node.filled = filled;
  node.myThreats = myThreats;
  node.theirThreats = theirThreats;
  node.target = target;
  node.empties = i8(empties);
  node.sign = i8(sign);
  node.bucket = bucketOf(identify(node), horizonOf(empties, target));
  return OPEN;
}

/** Settles the position after the mover at `parent` plays `cell`. A bound is for that mover. */
export function settleMove(parent: Node, cell: u64, child: Node): i32 {
  const mine = parent.mine | cell;
  const filled = parent.filled | cell;
  const threats = threatsOf(mine, filled);
  return settle(
    child,
    parent.theirs,
    mine,
    filled,
    parent.theirThreats,
    threats,
    parent.empties - 1,
    1 - parent.target,
    -1,
  );
}
