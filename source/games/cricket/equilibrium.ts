import {sum} from '../../core/lists.ts';
import {BALLS_PER_OVER, ballsLeftIn, HIGHEST_PICK, type Innings, type Limits, PICKS, wicketsLeftIn} from './rules.ts';

/** All that matters about a match when a ball is about to be bowled. */
export interface Position {
  readonly limits: Limits;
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

export const EVEN_ODDS: Odds = PICKS.map(() => 1 / HIGHEST_PICK);

export const positionOf = (innings: Innings): Position => ({
  limits: innings.limits,
  chasing: innings.target !== undefined,
  ballsLeft: ballsLeftIn(innings),
  wicketsLeft: wicketsLeftIn(innings),
  runs: innings.target === undefined ? innings.runs : innings.target - innings.runs,
});

/** The position after a ball that scores this many. None is a wicket. */
export const positionAfter = ({limits, chasing, ballsLeft, wicketsLeft, runs}: Position, scored: number): Position => ({
  limits,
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

/** Values positions by backward induction, given what a ball is worth at its stakes and a tie to the chasing side. */
export function valuerFor(worth: (stakes: Stakes, position: Position) => number, tie = 0.5): Valuer {
  const known = new Map<number, number>();
  return function valuer(position: Position): number {
    const {limits, chasing, ballsLeft, wicketsLeft, runs} = position;
    if (chasing && runs <= 0) return 1;
    if (ballsLeft === 0 || wicketsLeft === 0) {
      if (chasing) return runs === 1 ? tie : 0;
      return (
        1 -
        valuer({
          limits,
          chasing: true,
          ballsLeft: limits.overs * BALLS_PER_OVER,
          wicketsLeft: limits.wickets,
          runs: runs + 1,
        })
      );
    }
    if (chasing && runs > ballsLeft * HIGHEST_PICK + 1) return 0;
    // A chase is the same whatever its limits were.
    const terms = chasing ? 0 : limits.overs * 10 + limits.wickets;
    const key = ((terms * 100 + ballsLeft) * 10 + wicketsLeft) * 1000 + runs;
    const value = known.get(key) ?? worth(stakesAt(position, valuer), position);
    known.set(key, value);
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

/** The same play, valued as if a tie went to the chasing side. */
const valueIfChaserTakesTies: Valuer = valuerFor(({afterWicket, gains}, position) => {
  const {batting, bowling} = solve(position);
  return afterWicket + sum(gains.map((gain, pick) => gain * (batting[pick] ?? 0) * (1 - (bowling[pick] ?? 0))));
}, 1);

/** The chance that the scores finish level when both sides play the equilibrium. */
export const tieChance = (position: Position): number =>
  2 * Math.abs(valueIfChaserTakesTies(position) - equilibriumValue(position));
