import {sum} from './lists.ts';

/** Gives numbers from 0 up to, but not including, 1. It is passed in, so that a game can be repeated. */
export type Random = () => number;

const TWO_TO_32 = 2 ** 32;

function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Repeatable random numbers, seeded by all the whole numbers given, such as a game's seed and a move's number. */
export function seededRandom(...seeds: readonly number[]): Random {
  let counter = seeds.reduce((mixed, seed) => scramble(scramble(mixed ^ seed) + Math.floor(seed / TWO_TO_32) + 1), 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / TWO_TO_32;
  };
}

export const seedFrom = (random: Random): number => Math.floor(random() * Number.MAX_SAFE_INTEGER);

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** Picks an index, with a chance in proportion to the weight at that index. */
export function pickWeighted(weights: readonly number[], random: Random): number {
  let left = random() * sum(weights);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return index;
  }
  return weights.findLastIndex((weight) => weight > 0);
}
