import {range} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import {
  BALLS_PER_OVER,
  ballsLeftIn,
  HIGHEST_PICK,
  type Innings,
  type Limits,
  PICKS,
  wicketsLeftIn,
} from '../innings.ts';

/** All that matters about a match when a ball is about to be bowled. */
export interface Position {
  readonly limits: Limits;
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

export const positionOf = (innings: Innings): Position => ({
  limits: innings.limits,
  chasing: innings.target !== undefined,
  ballsLeft: ballsLeftIn(innings),
  wicketsLeft: wicketsLeftIn(innings),
  runs: innings.target === undefined ? innings.runs : innings.target - innings.runs,
});

/** Before a match's first ball. */
export const openingOf = (limits: Limits): Position => ({
  limits,
  chasing: false,
  ballsLeft: limits.overs * BALLS_PER_OVER,
  wicketsLeft: limits.wickets,
  runs: 0,
});

/** The position after a ball that scores this many. None is a wicket. */
export const positionAfter = ({limits, chasing, ballsLeft, wicketsLeft, runs}: Position, scored: number): Position => ({
  limits,
  chasing,
  ballsLeft: ballsLeft - 1,
  wicketsLeft: scored === 0 ? wicketsLeft - 1 : wicketsLeft,
  runs: chasing ? runs - scored : runs + scored,
});

/** The batting side's chance of the match. */
export interface Valuer {
  (position: Position): number;
  /** Works out every position of a match ahead of need, a little at a time. */
  prepare(limits: Limits): Work<void>;
  isPrepared(limits: Limits): boolean;
}

export function stakesAt(position: Position, valuer: Valuer): Stakes {
  const afterWicket = valuer(positionAfter(position, 0));
  return {afterWicket, gains: PICKS.map((pick) => valuer(positionAfter(position, pick)) - afterWicket)};
}

/** A row holds the value of every number of runs. A chase is the same whatever its overs and wickets were. */
function keyOfRow({limits: {overs, wickets, superOvers}, chasing, ballsLeft, wicketsLeft}: Position): number {
  const terms = chasing ? superOvers : (overs * 8 + wickets) * 8 + superOvers;
  return (terms * 128 + ballsLeft) * 8 + wicketsLeft;
}

/** Past a chase's row, the runs needed cannot even be tied. */
const valueIn = (row: Float64Array, runs: number): number => (runs < 0 ? 1 : runs < row.length ? (row[runs] ?? 0) : 0);

/**
 * Values positions by backward induction, given what a ball is worth at its stakes and a tie to the chasing side.
 * The largest format has over 100,000, so they are worked out a row at a time, with one list of gains for the row.
 */
export function valuerFor(
  worth: (stakes: Stakes, position: Position) => number,
  tie: (limits: Limits) => number,
): Valuer {
  const rows = new Map<number, Float64Array>();

  function closedRow({limits, chasing, ballsLeft}: Position): Float64Array {
    if (chasing) return Float64Array.of(1, tie(limits));
    const opening = openingOf(limits);
    const chase = rowOf({...opening, chasing: true});
    const row = new Float64Array((opening.ballsLeft - ballsLeft) * HIGHEST_PICK + 1);
    return row.map((_, runs) => 1 - valueIn(chase, runs + 1));
  }

  function openRow(position: Position): Float64Array {
    const {limits, chasing, ballsLeft, wicketsLeft} = position;
    const [out, notOut] = [rowOf(positionAfter(position, 0)), rowOf(positionAfter(position, 1))];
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

  function rowOf(position: Position): Float64Array {
    const key = keyOfRow(position);
    let row = rows.get(key);
    if (!row) {
      row = position.ballsLeft === 0 || position.wicketsLeft === 0 ? closedRow(position) : openRow(position);
      rows.set(key, row);
    }
    return row;
  }

  const isPrepared = (limits: Limits): boolean => rows.has(keyOfRow(openingOf(limits)));

  function* prepare(limits: Limits): Work<void> {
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

  return Object.assign((position: Position) => valueIn(rowOf(position), position.runs), {prepare, isPrepared});
}
