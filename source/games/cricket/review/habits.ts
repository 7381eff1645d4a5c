// Finds a player's clearest habit in a finished series, and works out what it cost.

import {sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Move, Seat} from '../../rules.ts';
import {blend, only, payoffs} from '../coach/odds.ts';
import {otherRole, type PlayedTurn, type Role, turnsPlayed} from '../coach/turns.ts';
import {type Ball, HIGHEST_PICK, PICKS} from '../innings.ts';
import {matchesOf, type Series} from '../series.ts';
import {normalised, type Odds, solve} from '../solver/equilibrium.ts';

export const NO_COST = 1e-9;
/** Twelve patterns are each tested both ways, so a player with no habits is wrongly given one about 1 time in 40. */
const MOST_LUCK = 0.002;
/** Stops a single pick that the equilibrium never makes from passing for a habit. */
const LEAST_CHANCE = 0.05;

/** A ball, with the equilibrium's odds for this side (`best`) and for the other side (`against`). */
export interface Sample extends PlayedTurn {
  readonly gains: readonly number[];
  readonly best: Odds;
  readonly against: Odds;
  /** The chance of the match that the pick gave away even against the equilibrium. */
  readonly waste: number;
}

export const samplesOf = (series: Series, seat: Seat): Sample[] =>
  turnsPlayed(series, seat).map((turn) => {
    const {gains, [turn.role]: best, [otherRole(turn.role)]: against} = solve(turn.situation);
    const worths = payoffs(turn.role, gains, against);
    return {...turn, gains, best, against, waste: Math.max(...worths) - (worths[turn.pick - 1] ?? 0)};
  });

/** Gives the pick that a pattern predicts from the earlier balls in the same role. */
type Predictor = (earlier: readonly Sample[]) => Move | undefined;

export interface Habit {
  /** Worded to follow a name: "picked 6". */
  readonly doing: string;
  readonly targets: readonly (Move | undefined)[];
  /** The pattern made `tries` predictions, and `hits` came true. Against the equilibrium, about `expected` would. */
  readonly tries: number;
  readonly hits: number;
  readonly expected: number;
}

/** How one side played in one role. A ball's cost is a chance of its match, divided by the number of matches. */
export interface RoleReport {
  readonly role: Role;
  /** The balls on which something was at stake. */
  readonly samples: readonly Sample[];
  readonly habit?: Habit;
  /** What each ball would cost against an opponent who knew the habit, and made the best reply to it. */
  readonly exposures: readonly number[];
  /** What each pick cost even against the equilibrium. */
  readonly wastes: readonly number[];
}

function stepFromLast(earlier: readonly Sample[], step: number): Move | undefined {
  const last = earlier.at(-1);
  return last && ((last.pick - 1 + step + HIGHEST_PICK) % HIGHEST_PICK) + 1;
}

function sequelOf(earlier: readonly Sample[]): Move | undefined {
  const before = earlier.slice(0, -1).findLastIndex(({pick}) => pick === earlier.at(-1)?.pick);
  return before < 0 ? undefined : earlier[before + 1]?.pick;
}

/** The simplest pattern comes first, and is the one reported when two fit equally well. */
const PATTERNS: readonly (readonly [doing: string, predict: Predictor])[] = [
  ...PICKS.map((pick) => [`picked ${pick}`, () => pick] as const),
  ['repeated the last pick', (earlier) => stepFromLast(earlier, 0)],
  ['counted up by one', (earlier) => stepFromLast(earlier, 1)],
  ['counted down by one', (earlier) => stepFromLast(earlier, -1)],
  ['went back to the pick before last', (earlier) => earlier.at(-2)?.pick],
  ["copied the other side's last pick", (earlier) => earlier.at(-1)?.answer],
  ['followed a number with the same pick as last time', sequelOf],
];

/** The chance that independent events with these chances give `hits`, or a count even further from their average. */
function luckOf(chances: readonly number[], hits: number): number {
  let ways = [1];
  for (const chance of chances) {
    const before = ways;
    ways = [...before, 0].map((way, count) => way * (1 - chance) + (before[count - 1] ?? 0) * chance);
  }
  return sum(hits > sum(chances) ? ways.slice(hits) : ways.slice(0, hits + 1));
}

/** The pattern that the player most clearly followed or avoided, unless luck could explain it. */
function* habitIn(samples: readonly Sample[]): Work<Habit | undefined> {
  const histories = samples.map((_, index) => samples.slice(0, index));
  const tested: (Habit & {luck: number})[] = [];
  for (const [doing, predict] of PATTERNS) {
    yield;
    const targets = histories.map(predict);
    const chances = targets.flatMap((target, index) => (target ? [samples[index]?.best[target - 1] ?? 0] : []));
    const hits = samples.filter(({pick}, index) => pick === targets[index]).length;
    const expected = sum(chances);
    const luck = luckOf(hits > expected ? chances.map((chance) => Math.max(chance, LEAST_CHANCE)) : chances, hits);
    tested.push({doing, targets, tries: chances.length, hits, expected, luck});
  }
  return tested.sort((one, other) => one.luck - other.luck).find(({luck}) => luck < MOST_LUCK);
}

/** What the other side gains on one ball from knowing the habit, compared with facing the equilibrium. */
function exposureOf({role, gains, best}: Sample, {hits, tries, expected}: Habit, target: Move): number {
  // The equilibrium is tilted to the target, or away from it, until it follows the pattern as often as the player did.
  const odds =
    hits > expected
      ? blend(best, only(target), (hits - expected) / (tries - expected))
      : blend(best, normalised(best.with(target - 1, 0)), 1 - hits / expected);
  const bestReplyTo = (against: Odds): number => Math.max(...payoffs(otherRole(role), gains, against));
  return bestReplyTo(odds) - bestReplyTo(best);
}

function* reportOn(series: Series, seat: Seat, role: Role): Work<RoleReport> {
  const samples = samplesOf(series, seat).filter((turn) => turn.role === role && Math.max(...turn.gains) > NO_COST);
  const habit = yield* habitIn(samples);
  const perMatch = (cost: number): number => (cost > NO_COST ? cost / matchesOf(series).length : 0);
  const exposures = samples.map((sample, index) => {
    const target = habit?.targets[index];
    return habit && target ? perMatch(exposureOf(sample, habit, target)) : 0;
  });
  return {role, samples, habit, exposures, wastes: samples.map(({waste}) => perMatch(waste))};
}

export function* reportsOn(series: Series, seat: Seat): Work<RoleReport[]> {
  return [yield* reportOn(series, seat, 'batting'), yield* reportOn(series, seat, 'bowling')];
}

/** The share of an even chance that is left after this cost. It falls steadily at first, and levels off towards 0. */
export const keptAfter = (cost: number): number => 2 / (1 + Math.exp(4 * cost));

/**
 * For each ball on which this seat's pick mattered, the share of the seat's remaining chances that the pick kept.
 * A habit's cost already includes its wasted picks, so only the larger of the two costs counts.
 */
export function* keptBy(series: Series, seat: Seat): Work<Map<Ball, number>> {
  const kept = new Map<Ball, number>();
  let soFar = 0;
  for (const {samples, exposures, wastes} of yield* reportsOn(series, seat)) {
    const costs = sum(exposures) > sum(wastes) ? exposures : wastes;
    for (const [index, {ball}] of samples.entries()) {
      const before = keptAfter(soFar);
      soFar += costs[index] ?? 0;
      kept.set(ball, keptAfter(soFar) / before);
    }
  }
  return kept;
}
