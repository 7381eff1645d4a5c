import {ALL_CELLS, lowestCell, safeCells, threatsOf} from './bitboard';
import {Node} from './node';

/** One of `cells`: the nearest, to the left or the right, of a column picked with a leaning to the middle. */
function pickCell(cells: u64, dice: u32): u64 {
  const shift = u64((dice & 3) + ((dice >> 2) & 3)) * 8;
  const rightwards = rotl<u64>(lowestCell(rotr<u64>(cells, shift)), shift);
  const leftwards = rotr<u64>(u64(1) << (63 - clz(rotl<u64>(cells, 56 - shift))), 56 - shift);
  return select<u64>(rightwards, leftwards, (dice & 16) !== 0);
}

/** Plays at random, avoiding instant losses and cells under its own threats. The mover's result: 1, 0 or -1. */
function playOut(node: Node, seed: u64): i32 {
  let mine = node.mine;
  let theirs = node.theirs;
  let filled = node.filled;
  let myThreats = node.myThreats;
  let theirThreats = node.theirThreats;
  let sign = 1;
  for (let safe = safeCells(filled, theirThreats); safe !== 0; safe = safeCells(filled, theirThreats)) {
    const patient = safe & ~(myThreats >> 1);
    seed = seed * 0x2c9277b5 + 0x3c6ef35f;
    const cell = pickCell(select<u64>(patient, safe, patient !== 0), u32(seed >> 40));
    const moved = mine | cell;
    filled |= cell;
    mine = theirs;
    theirs = moved;
    myThreats = theirThreats & ~cell;
    theirThreats = threatsOf(moved, filled);
    sign = -sign;
  }
  return filled === ALL_CELLS ? 0 : -sign;
}

/** The mover's wins less losses. Every position gets the same seeds, so the count is fair and repeatable. */
export function winsInPlayouts(node: Node, games: i32): i32 {
  let total = 0;
  for (let game = 1; game <= games; game++) total += playOut(node, u64(game) * 0x9e3779b97f4a7);
  return total;
}
