import {range} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import {
  BALLS_PER_OVER,
  ballsLeftIn,
  HIGHEST_PICK,
  type Innings,
  type InningsLimits,
  PICKS,
  wicketsLeftIn,
} from '../innings.ts';

/** All that matters about a match when a ball is about to be bowled. */
export interface Situation {
  readonly limits: InningsLimits;
  readonly chasing: boolean;
  readonly ballsLeft: number;
  readonly wicketsLeft: number;
  /** Scored so far in the first innings; still needed in a chase. */
  readonly runs: number;
}

/** What one ball can lead to, as the batting side's chance of the match. */
export interface Stakes {
  readonly afterWicket: number;
  /** For each pick, how much better it is to score it than to be out. */
  readonly gains: readonly number[];
}

export const situationOf = (innings: Innings): Situation => ({
  limits: innings.limits,
  chasing: innings.target !== undefined,
  ballsLeft: ballsLeftIn(innings),
  wicketsLeft: wicketsLeftIn(innings),
  runs: innings.target === undefined ? innings.runs : innings.target - innings.runs,
});

export const openingOf = (limits: InningsLimits): Situation => ({
  limits,
  chasing: false,
  ballsLeft: limits.overs * BALLS_PER_OVER,
  wicketsLeft: limits.wickets,
  runs: 0,
});

/** The situation after a ball that scores this many runs. 0 means a wicket. */
export const situationAfter = (
  {limits, chasing, ballsLeft, wicketsLeft, runs}: Situation,
  scored: number,
): Situation => ({
  limits,
  chasing,
  ballsLeft: ballsLeft - 1,
  wicketsLeft: scored === 0 ? wicketsLeft - 1 : wicketsLeft,
  runs: chasing ? runs - scored : runs + scored,
});

/** A function from a situation to the batting side's chance of the match. */
export interface Valuer {
  (situation: Situation): number;
  /** Values every situation of a match in advance, in short steps. */
  prepare(limits: InningsLimits): Work<void>;
  isPrepared(limits: InningsLimits): boolean;
}

export function stakesAt(situation: Situation, valuer: Valuer): Stakes {
  const afterWicket = valuer(situationAfter(situation, 0));
  return {afterWicket, gains: PICKS.map((pick) => valuer(situationAfter(situation, pick)) - afterWicket)};
}

/** A row holds the value for every number of runs. Chases share their rows across formats with any overs and wickets. */
function keyOfRow({limits: {overs, wickets, superOvers}, chasing, ballsLeft, wicketsLeft}: Situation): number {
  const terms = chasing ? superOvers : (overs * 8 + wickets) * 8 + superOvers;
  return (terms * 128 + ballsLeft) * 8 + wicketsLeft;
}

/** In a chase, fewer than 0 runs needed is a win, and more than the row holds cannot even be tied. */
const valueIn = (row: Float64Array, runs: number): number => (runs < 0 ? 1 : runs < row.length ? (row[runs] ?? 0) : 0);

/**
 * Values situations by backward induction. `worth` values one ball, and `tie` values level scores for the chasing side.
 * The largest format has over 100,000 situations, so they are worked out a row at a time, reusing one list of gains.
 */
export function valuerFor(
  worth: (stakes: Stakes, situation: Situation) => number,
  tie: (limits: InningsLimits) => number,
): Valuer {
  const rows = new Map<number, Float64Array>();

  function closedRow({limits, chasing, ballsLeft}: Situation): Float64Array {
    if (chasing) return Float64Array.of(1, tie(limits));
    const opening = openingOf(limits);
    const chase = rowOf({...opening, chasing: true});
    const row = new Float64Array((opening.ballsLeft - ballsLeft) * HIGHEST_PICK + 1);
    return row.map((_, runs) => 1 - valueIn(chase, runs + 1));
  }

  function openRow(situation: Situation): Float64Array {
    const {limits, chasing, ballsLeft, wicketsLeft} = situation;
    const [out, notOut] = [rowOf(situationAfter(situation, 0)), rowOf(situationAfter(situation, 1))];
    const most = chasing ? ballsLeft * HIGHEST_PICK + 1 : (openingOf(limits).ballsLeft - ballsLeft) * HIGHEST_PICK;
    const row = new Float64Array(most + 1).fill(1);
    const gains = PICKS.map(() => 0.5);
    for (let runs = Number(chasing); runs <= most; runs++) {
      const afterWicket = valueIn(out, runs);
      for (let pick = 1; pick <= HIGHEST_PICK; pick++) {
        gains[pick - 1] = valueIn(notOut, chasing ? runs - pick : runs + pick) - afterWicket;
      }
      row[runs] = worth({afterWicket, gains}, {limits, chasing, ballsLeft, wicketsLeft, runs});
    }
    return row;
  }

  function rowOf(situation: Situation): Float64Array {
    const key = keyOfRow(situation);
    let row = rows.get(key);
    if (!row) {
      row = situation.ballsLeft === 0 || situation.wicketsLeft === 0 ? closedRow(situation) : openRow(situation);
      rows.set(key, row);
    }
    return row;
  }

  const isPrepared = (limits: InningsLimits): boolean => rows.has(keyOfRow(openingOf(limits)));

  function* prepare(limits: InningsLimits): Work<void> {
    const opening = openingOf(limits);
    if (isPrepared(limits)) return;
    for (const chasing of [true, false]) {
      for (const ballsLeft of range(1, opening.ballsLeft)) {
        for (const wicketsLeft of range(1, limits.wickets)) {
          rowOf({limits, chasing, ballsLeft, wicketsLeft, runs: 0});
          yield;
        }
      }
    }
  }

  return Object.assign((situation: Situation) => valueIn(rowOf(situation), situation.runs), {prepare, isPrepared});
}
