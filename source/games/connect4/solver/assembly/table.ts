// Remembers the bounds proved for each position. An entry is one u64, read and written whole, so threads share the
// table without locks. It keeps 44 bits of hash, so one look-up in 10^13 takes another position's entry for its own.

import {largeTable, largeTableBytes, smallTable, smallTableBytes} from './layout';
import {Node} from './node';

/** From the top: 44 bits of hash, then the work that the entry took (8), its upper bound (6) and its lower bound (6). */
const HASH_SHIFT: u64 = 20;
const WORK_SHIFT: u64 = 12;
const UPPER_SHIFT: u64 = 6;
const BOUND_BIAS: i32 = 32;
const BUCKET_BYTES: usize = 16;

/** What the table gives for a position that it does not know: the widest bounds. */
const UNKNOWN: u64 = u64(63) << UPPER_SHIFT;

/**
 * Nodes with fewer moves than this left to search are many, cheap, and met again soon or never. They go in a small
 * table for each thread, which stays in the CPU's cache. A cache miss in the shared table costs as much as a node.
 */
const LARGE_HORIZON: i32 = 13;

/** Each table's size is a power of two. */
const largeShift = 64 - u64(ctz(largeTableBytes / BUCKET_BYTES));
const smallShift = 64 - u64(ctz(smallTableBytes / BUCKET_BYTES));

export function bucketOf(hash: u64, horizon: i32): u32 {
  const inLarge = largeTable + usize(hash >> largeShift) * BUCKET_BYTES;
  const inSmall = smallTable + usize(hash >> smallShift) * BUCKET_BYTES;
  return u32(select<usize>(inLarge, inSmall, horizon >= LARGE_HORIZON));
}

function holds(entry: u64, hash: u64): bool {
  return (entry ^ hash) >> HASH_SHIFT === 0;
}

function lookUp(bucket: usize, hash: u64): u64 {
  const kept = load<u64>(bucket);
  const recent = load<u64>(bucket, 8);
  const entry = select<u64>(kept, recent, holds(kept, hash));
  return select<u64>(entry, UNKNOWN, i32(holds(entry, hash)) & i32(entry !== 0));
}

function lowerBound(entry: u64): i32 {
  return (i32(entry) & 63) - BOUND_BIAS;
}

function upperBound(entry: u64): i32 {
  return (i32(entry >> UPPER_SHIFT) & 63) - BOUND_BIAS;
}

/** A bound that answers whether the mover can score the node's target, or `otherwise`. */
export function recall(node: Node, otherwise: i32): i32 {
  const entry = lookUp(node.bucket, node.hash);
  const lower = lowerBound(entry);
  const upper = upperBound(entry);
  return select<i32>(lower, select<i32>(upper, otherwise, upper < node.target), lower >= node.target);
}

function workOf(entry: u64): i32 {
  return i32(entry >> WORK_SHIFT) & 255;
}

/** Each bucket keeps two entries: the one that took the most work, and the latest. */
export function remember(node: Node, score: i32, nodes: u64): void {
  const bucket = usize(node.bucket);
  const hash = node.hash;
  const reached = score >= node.target;
  const kept = load<u64>(bucket);
  const known = lookUp(bucket, hash);
  const lower = select<i32>(score, lowerBound(known), reached) + BOUND_BIAS;
  const upper = select<i32>(upperBound(known), score, reached) + BOUND_BIAS;
  const work = max(4 * (64 - i32(clz(nodes))), workOf(known));
  const entry =
    ((hash >> HASH_SHIFT) << HASH_SHIFT) | (u64(work) << WORK_SHIFT) | (u64(upper) << UPPER_SHIFT) | u64(lower);
  if (holds(kept, hash)) {
    store<u64>(bucket, entry);
  } else if (work >= workOf(kept)) {
    store<u64>(bucket, entry);
    store<u64>(bucket, kept, 8);
  } else {
    // Lower the kept entry's work each time it stays, or old games would hold half of the table for ever.
    store<u64>(bucket, kept - (u64(1) << WORK_SHIFT));
    store<u64>(bucket, entry, 8);
  }
}
