// Remembers which moves have lately worked in similar positions. Answering alike wherever possible makes the branches
// of a proof run together, so that the table already holds most of them.

import {playableCells} from './bitboard';
import {history} from './layout';
import {childAt, Node} from './node';

/** A row has an i16 for each column. Two tables of rows are followed by one with an i16 for each pair of cells. */
const ROW_BYTES: usize = 16;
const ROW_BITS: u64 = 12;
const ROWS_BYTES: usize = ROW_BYTES << usize(ROW_BITS);
const CELLS: usize = 56;

/** What a move that always works adds to its move-ordering score, in the network's units. */
const FOR_A_ROW: i16 = 16384;
const FOR_A_REPLY: i32 = 32000;

function rowAt(table: usize, key: u64): usize {
  // biome-ignore lint/correctness/noPrecisionLoss: a u64 in AssemblyScript
  return history + table * ROWS_BYTES + usize((key * 0x9e3779b97f4a7c15) >> (64 - ROW_BITS)) * ROW_BYTES;
}

function rowForHeights(node: Node): usize {
  return rowAt(0, node.filled ^ (node.filled >> 29));
}

function rowForThreats(node: Node): usize {
  const turn = u64(node.empties & 1) << 60;
  return rowAt(1, ((node.myThreats * 3 + node.theirThreats * 0x10001) ^ turn) + u64(node.column) * 0x777777777);
}

function columnAt(column: i8): u64 {
  return u64(0xff) << (u64(column) * 8);
}

/** The entry for the child's move as a reply to the move that led to the node. */
function replyAt(node: Node, child: Node): usize {
  const last = usize(63 - clz((node.filled & columnAt(node.column)) | 1));
  const cell = usize(ctz(playableCells(node.filled) & columnAt(child.column)));
  return history + 2 * ROWS_BYTES + 2 * ((usize(node.empties & 1) * CELLS + last) * CELLS + cell);
}

export function appealByHistory(node: Node, child: Node): i32 {
  const lane = 2 * usize(child.column);
  const rows = i32(load<i16>(rowForHeights(node) + lane)) + i32(load<i16>(rowForThreats(node) + lane));
  return rows + i32(load<i16>(replyAt(node, child)));
}

function moveHalfWay(row: usize, goal: v128): void {
  v128.store(row, i16x8.avgr_u(v128.load(row), goal));
}

/** Records that `chosen`, of the `count` children in the frame, was the move that reached the target. */
export function learn(node: Node, frame: usize, count: i32, chosen: Node): void {
  const lane = i16x8.eq(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(chosen.column));
  const goal = v128.and(lane, i16x8.splat(FOR_A_ROW));
  moveHalfWay(rowForHeights(node), goal);
  moveHalfWay(rowForThreats(node), goal);
  for (let index = 0; index < count; index++) {
    const child = childAt(frame, index);
    const reply = replyAt(node, child);
    const old = i32(load<i16>(reply));
    store<i16>(reply, old + ((select<i32>(FOR_A_REPLY, 0, child === chosen) - old) >> 2));
  }
}
