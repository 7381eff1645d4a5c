// Describes a child position to the network as a list of u16 row numbers. "We" are the side that chose the move.
// The first rows are planes with a row for each cell, in bitboard order.

import {chancesOf, playableCells} from './bitboard';
import {Node} from './node';

const PLANE: i32 = 56;
const PLAYABLE: i32 = 0;
const OUR_THREATS: i32 = PLANE;
const THEIR_THREATS: i32 = 2 * PLANE;
const OUR_CHANCES: i32 = 3 * PLANE;
const THEIR_CHANCES: i32 = 4 * PLANE;
const TARGET: i32 = 5 * PLANE;
const TURNS_LEFT: i32 = TARGET + 16;
const PARITY: i32 = TURNS_LEFT + 32;

export const FEATURES: i32 = PARITY + 4;

function listCells(list: usize, cells: u64, plane: i32): usize {
  for (; cells !== 0; cells &= cells - 1) {
    store<u16>(list, plane + i32(ctz(cells)));
    list += 2;
  }
  return list;
}

/** Writes the list at `list`, and gives the address of its end. */
export function listFeatures(child: Node, list: usize): usize {
  const ourTurn = child.sign > 0;
  const ourThreats = select<u64>(child.myThreats, child.theirThreats, ourTurn);
  const theirThreats = select<u64>(child.theirThreats, child.myThreats, ourTurn);
  const ourChances = chancesOf(select<u64>(child.mine, child.theirs, ourTurn), child.filled);
  const theirChances = chancesOf(select<u64>(child.theirs, child.mine, ourTurn), child.filled);
  const target = select<i32>(child.target, 1 - child.target, ourTurn);
  const empties = i32(child.empties);
  const turnsLeft = (empties >> 1) + 1 - max(target, 1 - target);

  store<u16>(list, TARGET + max(-7, min(8, target)) + 7);
  store<u16>(list, TURNS_LEFT + 2 * min(15, turnsLeft) + i32(target > 0), 2);
  store<u16>(list, PARITY + 2 * i32(ourTurn) + (empties & 1), 4);
  list = listCells(list + 6, playableCells(child.filled), PLAYABLE);
  list = listCells(list, ourThreats, OUR_THREATS);
  list = listCells(list, theirThreats, THEIR_THREATS);
  list = listCells(list, ourChances & ~ourThreats, OUR_CHANCES);
  return listCells(list, theirChances & ~theirThreats, THEIR_CHANCES);
}
