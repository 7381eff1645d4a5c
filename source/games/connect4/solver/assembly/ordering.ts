// Guesses which move will be cheapest to prove. A wrong guess costs time and never changes an answer.

import {chancesOf, playableCells} from './bitboard';
import {appealByHistory} from './history';
import {scratch, weights} from './layout';
import {FRAME_BYTES, horizonOf, Node} from './node';
import {winsInPlayouts} from './playouts';

/** The network has one hidden layer of 32 units: a row of i16 weights for each feature, then the output's row. */
const ROW_BYTES: usize = 64;

/** The more moves a search has left to look at, the more a good guess is worth spending on. */
export const NETWORK_HORIZON: i32 = 11;
const CENTRE_HORIZON: i32 = 24;
const PLAYOUT_HORIZON: i32 = 32;

/** In the network's units, where 65536 is one in log odds. */
const PER_COLUMN_FROM_CENTRE: i32 = 8000;
const FOR_WINNING_EVERY_PLAYOUT: i32 = 300000;

const featureList = scratch + FRAME_BYTES;

/** The features start with planes that have a row for each cell, in bitboard order. "We" chose the move. */
const PLANE: i32 = 56;
const PLAYABLE: i32 = 0;
const OUR_THREATS: i32 = PLANE;
const THEIR_THREATS: i32 = 2 * PLANE;
const OUR_CHANCES: i32 = 3 * PLANE;
const THEIR_CHANCES: i32 = 4 * PLANE;
const TARGET: i32 = 5 * PLANE;
const TURNS_LEFT: i32 = TARGET + 16;
const PARITY: i32 = TURNS_LEFT + 32;
const FEATURES: i32 = PARITY + 4;

function listCells(list: usize, cells: u64, plane: i32): usize {
  for (; cells !== 0; cells &= cells - 1) {
    store<u16>(list, plane + i32(ctz(cells)));
    list += 2;
  }
  return list;
}

/** Describes a child position to the network as u16 row numbers, written at `list`. Gives the address of their end. */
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

function weigh(units: v128, output: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(output));
}

function appealByNetwork(child: Node): i32 {
  const end = listFeatures(child, featureList);
  let first = i16x8.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let at = featureList; at < end; at += 2) {
    const row = weights + usize(load<u16>(at)) * ROW_BYTES;
    first = i16x8.add(first, v128.load(row));
    second = i16x8.add(second, v128.load(row, 16));
    third = i16x8.add(third, v128.load(row, 32));
    fourth = i16x8.add(fourth, v128.load(row, 48));
  }
  const output = weights + usize(FEATURES) * ROW_BYTES;
  const low = i32x4.add(weigh(first, output), weigh(second, output + 16));
  const sums = i32x4.add(low, i32x4.add(weigh(third, output + 32), weigh(fourth, output + 48)));
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

/** Near the leaves the network costs more than it saves: prefer forcing moves, then threats, then the middle. */
function appealByRule(parent: Node, child: Node): i32 {
  const threats = select<u64>(child.myThreats, child.theirThreats, child.sign > 0) & ~(parent.theirThreats << 1);
  const near = threats & (playableCells(child.filled) << 1);
  const forcing = child.empties < parent.empties - 1;
  return 96 * i32(forcing) + 32 * i32(popcnt(threats)) + 32 * i32(popcnt(near)) - 4 * abs(child.column - 3);
}

/** A move-ordering score. The network learnt from small searches, so deep searches add random games and centrality. */
export function considered(child: Node, horizon: i32): i32 {
  let appeal = appealByNetwork(child);
  if (horizon >= CENTRE_HORIZON) appeal -= PER_COLUMN_FROM_CENTRE * abs(child.column - 3);
  if (horizon >= PLAYOUT_HORIZON) {
    const games = 24 * (horizon - PLAYOUT_HORIZON + 1);
    appeal += (FOR_WINNING_EVERY_PLAYOUT / games) * child.sign * winsInPlayouts(child, games);
  }
  return appeal;
}

export function appealOf(parent: Node, child: Node): i32 {
  const horizon = horizonOf(parent.empties, parent.target);
  if (horizon < NETWORK_HORIZON) return appealByRule(parent, child);
  return considered(child, horizon) + appealByHistory(parent, child);
}
