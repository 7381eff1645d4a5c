/** A position waiting to be searched, seen by the side to move, who has no win in one and at least two safe moves. */
// biome-ignore format: the decorator belongs to AssemblyScript, and means that the class is only a memory layout
@unmanaged
export class Node {
  mine: u64;
  theirs: u64;
  filled: u64;
  myThreats: u64;
  theirThreats: u64;
  hash: u64;
  /** The search asks only whether the mover can score this much. */
  target: i32;
  /** The move-ordering score: the child with the highest is searched first. */
  appeal: i32;
  /** The address of this position's bucket in the table. */
  bucket: u32;
  empties: i8;
  /** 1 when forced moves have handed the turn back to the parent's mover, otherwise -1. */
  sign: i8;
  /** The parent's move, counting columns from 0. */
  column: i8;
}

export const NODE_BYTES: usize = 64;

/** Each level of the search has a frame: up to seven children, then the address of the node that they belong to. */
export const FRAME_BYTES: usize = 8 * NODE_BYTES;
export const OWNER_OFFSET: usize = 7 * NODE_BYTES;

export function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

export function childAt(frame: usize, index: i32): Node {
  return nodeAt(frame + usize(index) * NODE_BYTES);
}

/** How many moves are left, for both sides together, before the target is beyond whichever side needs a win. */
export function horizonOf(empties: i32, target: i32): i32 {
  return empties + 2 - 2 * max(target, 1 - target);
}
