// Whether the rounds that a Swiss has left can all be paired without a repeat. With at most 32 players, a set of
// them fits in the bits of one number, which keeps the search within a few milliseconds.

import {seededRandom} from '../core/random.ts';

/** A game between two players, by their indexes. A bye is a game against one extra player. */
export type Edge = readonly [number, number];

/** For each player, a bit for everyone whom they have yet to meet. */
type Unmet = readonly number[];

/** A search gives up after this many steps, so that a hopeless one cannot hold up the server. */
const MOST_STEPS = 20_000;
const FIRST_STEPS = 500;

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

function toggle(unmet: number[], [one, other]: Edge): void {
  unmet[one] = (unmet[one] ?? 0) ^ (1 << other);
  unmet[other] = (unmet[other] ?? 0) ^ (1 << one);
}

/** The pairs of players who have still not met after `round`. The round must repeat no earlier game. */
export function afterRound(unmet: Unmet, round: readonly Edge[]): Unmet {
  const after = [...unmet];
  for (const edge of round) toggle(after, edge);
  return after;
}

export const unmetIn = (players: number, games: readonly Edge[]): Unmet => afterRound(Array(players).fill(0), games);

export const fewestUnmet = (unmet: Unmet): number => Math.min(...unmet.map(bitCount));

/** By Dirac's theorem, a round can always be paired while everyone has yet to meet half of the field. */
export const isSurelyPairable = (unmet: Unmet, rounds: number): boolean =>
  fewestUnmet(unmet) - (rounds - 1) >= unmet.length / 2;

/** Searches for `rounds` more rounds with no repeat, and returns the first, which may use only the games in `first`. */
export function planRounds(
  start: Unmet,
  rounds: number,
  {first = start, mostSteps = MOST_STEPS} = {},
): Edge[] | undefined {
  const unmet = [...start];
  const everyone = unmet.reduce((bits, _, player) => bits | (1 << player), 0);
  const planned: Edge[] = [];
  const random = seededRandom(rounds);
  let steps = 0;
  let restartAt = FIRST_STEPS;

  const choicesOf = (player: number, unpaired: number): number =>
    (planned.length < unmet.length / 2 ? (first[player] ?? 0) : (unmet[player] ?? 0)) & unpaired;

  function hardestToPair(unpaired: number): number {
    let hardest = 0;
    let fewest = Number.POSITIVE_INFINITY;
    for (let rest = unpaired; rest !== 0; rest &= rest - 1) {
      const choices = bitCount(choicesOf(lowestBit(rest), unpaired));
      if (choices < fewest) [hardest, fewest] = [lowestBit(rest), choices];
    }
    return hardest;
  }

  function pairUp(unpaired: number, roundsLeft: number): boolean {
    if (unpaired === 0) return roundsLeft === 1 || pairUp(everyone, roundsLeft - 1);
    const player = hardestToPair(unpaired);
    let choices = choicesOf(player, unpaired);
    // Later rounds can be reordered, so a player who must meet all their remaining opponents need only try the first.
    if (unpaired === everyone && roundsLeft < rounds && bitCount(choices) === roundsLeft) choices &= -choices;
    const later = -1 << Math.floor(random() * unmet.length);
    while (choices !== 0 && steps++ < restartAt) {
      const edge = [player, lowestBit(choices & later || choices)] as const;
      choices ^= 1 << edge[1];
      toggle(unmet, edge);
      planned.push(edge);
      if (pairUp(unpaired ^ (1 << player) ^ (1 << edge[1]), roundsLeft)) return true;
      planned.pop();
      toggle(unmet, edge);
    }
    return false;
  }

  if (fewestUnmet(start) < rounds) return undefined;
  // One bad early choice can waste a whole search, so it restarts in a new random order, with more steps each time.
  for (; steps < mostSteps; restartAt = steps + FIRST_STEPS + steps / 3) {
    if (pairUp(everyone, rounds)) return planned.slice(0, unmet.length / 2);
    if (steps <= restartAt) return undefined;
  }
  return undefined;
}
