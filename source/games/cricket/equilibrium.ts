import {sum} from '../../core/lists.ts';
import {BALLS, HIGHEST_PICK, type Innings, PICKS, WICKETS} from './rules.ts';

/** All that matters about a match when a ball is about to be bowled. */
export interface Position {
  readonly chasing: boolean;
  readonly ballsLeft: number;
  readonly wicketsLeft: number;
  /** Scored so far in the first innings; still needed in a chase. */
  readonly runs: number;
}

/** A chance for each pick, from 1 up. */
export type Odds = readonly number[];

/** What one ball can lead to, as the batting side's chance of the match. */
export interface Stakes {
  readonly afterWicket: number;
  /** For each pick, how much better it is to score it than to be out. */
  readonly gains: readonly number[];
}

export interface Solution {
  /** The batting side's chance of the match, with a tie as half. */
  readonly value: number;
  readonly batting: Odds;
  readonly bowling: Odds;
}

export const MOST_RUNS = BALLS * HIGHEST_PICK;

export const EVEN_ODDS: Odds = PICKS.map(() => 1 / HIGHEST_PICK);

export const positionOf = ({target, balls, wickets, runs}: Innings): Position => ({
  chasing: target !== undefined,
  ballsLeft: BALLS - balls.length,
  wicketsLeft: WICKETS - wickets,
  runs: target === undefined ? runs : target - runs,
});

/** The position after a ball that scores this many. None is a wicket. */
export const positionAfter = ({chasing, ballsLeft, wicketsLeft, runs}: Position, scored: number): Position => ({
  chasing,
  ballsLeft: ballsLeft - 1,
  wicketsLeft: scored === 0 ? wicketsLeft - 1 : wicketsLeft,
  runs: chasing ? runs - scored : runs + scored,
});

export type Valuer = (position: Position) => number;

export function stakesAt(position: Position, valuer: Valuer): Stakes {
  const afterWicket = valuer(positionAfter(position, 0));
  return {afterWicket, gains: PICKS.map((pick) => valuer(positionAfter(position, pick)) - afterWicket)};
}

/** Values positions by backward induction, given what a ball is worth at its stakes. Each is worked out once. */
export function valuerFor(worth: (stakes: Stakes, position: Position) => number): Valuer {
  const runsSlots = MOST_RUNS + 2;
  const known = new Float64Array(2 * (BALLS + 1) * (WICKETS + 1) * runsSlots).fill(Number.NaN);
  return function valuer(position: Position): number {
    const {chasing, ballsLeft, wicketsLeft, runs} = position;
    if (chasing && runs <= 0) return 1;
    if (ballsLeft === 0 || wicketsLeft === 0) {
      if (chasing) return runs === 1 ? 0.5 : 0;
      return 1 - valuer({chasing: true, ballsLeft: BALLS, wicketsLeft: WICKETS, runs: runs + 1});
    }
    if (chasing && runs > ballsLeft * HIGHEST_PICK + 1) return 0;
    const slot = ((Number(chasing) * (BALLS + 1) + ballsLeft) * (WICKETS + 1) + wicketsLeft) * runsSlots + runs;
    let value = known[slot] ?? Number.NaN;
    if (Number.isNaN(value)) {
      value = worth(stakesAt(position, valuer), position);
      known[slot] = value;
    }
    return value;
  };
}

/**
 * What the batsman can be sure of gaining. Both sides mix the picks whose gain is above it, and each one that
 * joins raises it, so they are taken from the largest down until the next is no longer worth playing.
 */
function sureGain(gains: readonly number[]): number {
  let sure = 0;
  let taken = 0;
  let inverses = 0;
  for (const gain of gains.toSorted((one, other) => other - one)) {
    if (gain <= sure) break;
    taken += 1;
    inverses += 1 / gain;
    sure = (taken - 1) / inverses;
  }
  return sure;
}

export function normalised(weights: readonly number[]): Odds {
  const total = sum(weights);
  return total > 0 ? weights.map((weight) => weight / total) : EVEN_ODDS;
}

/** The odds at which neither side can gain by changing theirs. Where nothing is at stake, they are even. */
export function solveBall({afterWicket, gains}: Stakes): Solution {
  const sure = sureGain(gains);
  return {
    value: afterWicket + sure,
    batting: normalised(gains.map((gain) => (gain > sure ? 1 / gain : 0))),
    bowling: normalised(gains.map((gain) => (gain > sure ? 1 - sure / gain : 0))),
  };
}

/** The batting side's chance of the match when both sides play the equilibrium. */
export const equilibriumValue: Valuer = valuerFor(({afterWicket, gains}) => afterWicket + sureGain(gains));

export const solve = (position: Position): Solution => solveBall(stakesAt(position, equilibriumValue));
