// Threads that search one position share the table, and keep out of each other's way as in ABDADA: a thread marks the
// node that it is in, and the others leave a marked node until they have nothing else to try. The marks are only
// advice, so a lost or stale one does no harm.

import {marks} from './layout';
import {Node} from './node';

const MARK_BITS: u64 = 12;

function markOf(node: Node): usize {
  return marks + usize(node.hash >> (64 - MARK_BITS)) * 4;
}

function tagOf(node: Node): u32 {
  return u32(node.hash >> 20);
}

export function isTaken(node: Node): bool {
  return load<u32>(markOf(node)) === tagOf(node);
}

export function take(node: Node): void {
  store<u32>(markOf(node), tagOf(node));
}

export function release(node: Node): void {
  if (isTaken(node)) store<u32>(markOf(node), 0);
}
