// A null-window, fail-soft alpha-beta search. Results are bounds, as in settle.ts.

import {columnOf, lowestCell, safeCells} from './bitboard';
import {learn} from './history';
import {scratch, stopFlag} from './layout';
import {childAt, FRAME_BYTES, horizonOf, Node, nodeAt, OWNER_OFFSET} from './node';
import {appealOf, NETWORK_HORIZON} from './ordering';
import {OPEN, settleMove} from './settle';
import {recall, remember} from './table';
import {isTaken, release, take} from './teamwork';

export const STOPPED: i32 = 101;

/** With fewer moves than this left to look at, a node is too small to be worth sharing among threads. */
const SHARING_HORIZON: i32 = 12;

const NODES_BETWEEN_CHECKS: u64 = 256;

const firstFrame = scratch + 2 * FRAME_BYTES;
let nodes: u64 = 0;
let nodeLimit: u64 = 0;
let nextCheck: u64 = 0;

/** When another thread answers a node on this thread's stack, this thread unwinds to that frame and uses the answer. */
let answeredFrame: usize = 0;
let answer: i32 = 0;

export function allowNodes(count: f64): void {
  nodeLimit = nodes + u64(count);
  nextCheck = nodes;
}

export function nodesSearched(): f64 {
  return f64(nodes);
}

function mustUnwind(frame: usize): bool {
  nextCheck = min(nodes + NODES_BETWEEN_CHECKS, nodeLimit);
  answeredFrame = 0;
  if (nodes >= nodeLimit || atomic.load<i32>(stopFlag) !== 0) return true;
  for (let above = firstFrame; above < frame; above += FRAME_BYTES) {
    const node = nodeAt(load<u32>(above, OWNER_OFFSET));
    answer = recall(node, OPEN);
    if (answer !== OPEN) {
      answeredFrame = above;
      return true;
    }
  }
  return false;
}

/** `waiting` has a bit for each child in the frame. */
function mostAppealing(frame: usize, waiting: i32): i32 {
  let top = i32.MIN_VALUE;
  for (; waiting !== 0; waiting &= waiting - 1) {
    top = max(top, (childAt(frame, ctz(waiting)).appeal << 3) | ctz(waiting));
  }
  return top & 7;
}

function firstNotTaken(frame: usize, waiting: i32): i32 {
  let free = waiting;
  while (free !== 0) {
    const index = mostAppealing(frame, free);
    if (!isTaken(childAt(frame, index))) return index;
    free ^= 1 << index;
  }
  return mostAppealing(frame, waiting);
}

export function search(node: Node, frame: usize): i32 {
  if (nodes >= nextCheck && mustUnwind(frame)) return STOPPED;
  const nodesBefore = nodes++;
  const target = node.target;
  let best = -OPEN;

  let count = 0;
  for (let moves = safeCells(node.filled, node.theirThreats); moves !== 0; moves &= moves - 1) {
    const child = childAt(frame, count);
    const score = settleMove(node, lowestCell(moves), child);
    child.column = i8(columnOf(moves));
    if (score === OPEN) count++;
    else if (score >= target) return score;
    else best = max(best, score);
  }

  // The look-ups sit in a loop of their own, free of branches, so that their cache misses overlap.
  let waiting = 0;
  for (let index = 0; index < count; index++) {
    const child = childAt(frame, index);
    const known = recall(child, OPEN);
    waiting |= i32(known === OPEN) << index;
    best = max(best, select<i32>(-OPEN, child.sign * known, known === OPEN));
  }

  const hasChoice = best < target && (waiting & (waiting - 1)) !== 0;
  if (hasChoice) {
    for (let rest = waiting; rest !== 0; rest &= rest - 1) {
      const child = childAt(frame, ctz(rest));
      child.appeal = appealOf(node, child);
    }
  }

  store<u32>(frame, changetype<usize>(node), OWNER_OFFSET);
  const horizon = horizonOf(node.empties, target);
  const shared = horizon >= SHARING_HORIZON;
  // All threads try the likeliest move together, because the other moves matter only if that move fails.
  let eldest = true;
  while (best < target && waiting !== 0) {
    const index = shared && !eldest ? firstNotTaken(frame, waiting) : mostAppealing(frame, waiting);
    const child = childAt(frame, index);
    waiting ^= 1 << index;
    let found = eldest ? OPEN : recall(child, OPEN);
    eldest = false;
    if (found === OPEN) {
      if (shared) take(child);
      found = search(child, frame + FRAME_BYTES);
      if (shared) release(child);
      if (found === STOPPED) return answeredFrame === frame ? answer : STOPPED;
    }
    best = max(best, child.sign * found);
    if (best >= target && hasChoice && horizon >= NETWORK_HORIZON) learn(node, frame, count, child);
  }
  remember(node, best, nodes - nodesBefore);
  return best;
}

/** Searches the root node, unless the table already has the answer. */
export function searchFromTop(node: Node): i32 {
  const known = recall(node, OPEN);
  return known === OPEN ? search(node, firstFrame) : known;
}
