import {sum} from '../../../core/lists.ts';
import type {Move, Seat} from '../../rules.ts';
import {blend, only, payoffs, weighted} from '../coach/payoffs.ts';
import {otherRole, type Role, turnsPlayed} from '../coach/turns.ts';
import type {Ball} from '../innings.ts';
import {matchesOf, type Series} from '../series.ts';
import {equilibriumValue, normalised, type Odds, solve} from '../solver/equilibrium.ts';
import {stakesAt} from '../solver/values.ts';
import {type Habit, habitIn, type Sample} from './habits.ts';

/** How one side played in one role. A ball's cost is a chance of its match, divided among the matches played. */
export interface Showing {
  readonly samples: readonly Sample[];
  readonly habit?: Habit;
  /** What each ball would cost against an opponent who knew the habit, and made the best reply to it. */
  readonly exposures: readonly number[];
  /** What each pick cost even against the equilibrium. */
  readonly wastes: readonly number[];
}

export const ROLES: readonly Role[] = ['batting', 'bowling'];

const NO_COST = 1e-9;

const gainsAt = ({position}: Pick<Sample, 'position'>): readonly number[] => stakesAt(position, equilibriumValue).gains;

/** The equilibrium, leaning to the pattern or away from it just enough to follow it as often as the player did. */
function oddsWith({hits, tries, expected}: Habit, target: Move, best: Odds): Odds {
  if (hits > expected) return blend(best, only(target), (hits - expected) / (tries - expected));
  return blend(best, normalised(best.with(target - 1, 0)), 1 - hits / expected);
}

/** What the other side gains on this ball from knowing these odds, beside facing the equilibrium. */
function exposureOf(sample: Sample, odds: Odds): number {
  const bestReplyTo = (against: Odds): number => Math.max(...payoffs(otherRole(sample.role), gainsAt(sample), against));
  return Math.max(0, bestReplyTo(odds) - bestReplyTo(sample.best));
}

function wasteOf(sample: Sample): number {
  const worths = payoffs(sample.role, gainsAt(sample), solve(sample.position)[otherRole(sample.role)]);
  return weighted(sample.best, worths) - (worths[sample.pick - 1] ?? 0);
}

export function showingOf(series: Series, seat: Seat, role: Role): Showing {
  const samples = turnsPlayed(series, seat)
    .filter((turn) => turn.role === role && gainsAt(turn).some((gain) => gain > NO_COST))
    .map((turn) => ({...turn, best: solve(turn.position)[role]}));
  const habit = habitIn(samples);
  const exposures = samples.map((sample, index) => {
    const target = habit?.targets[index];
    return habit && target ? exposureOf(sample, oddsWith(habit, target, sample.best)) : 0;
  });
  const perMatch = (cost: number): number => (cost > NO_COST ? cost / matchesOf(series).length : 0);
  return {samples, habit, exposures: exposures.map(perMatch), wastes: samples.map(wasteOf).map(perMatch)};
}

/** The share of an even chance that is left after this cost. It falls by the cost at first, and levels off towards 0. */
export const keptAfter = (cost: number): number => 2 / (1 + Math.exp(4 * cost));

/**
 * For each ball on which this seat's pick mattered, the share that it keeps of what the balls before it left. A habit's
 * cost has its wasted picks in it, so only the larger of the two counts.
 */
export function keptBy(series: Series, seat: Seat): Map<Ball, number> {
  const kept = new Map<Ball, number>();
  let soFar = 0;
  for (const role of ROLES) {
    const {samples, exposures, wastes} = showingOf(series, seat, role);
    const costs = sum(exposures) > sum(wastes) ? exposures : wastes;
    for (const [index, {ball}] of samples.entries()) {
      const before = keptAfter(soFar);
      soFar += costs[index] ?? 0;
      kept.set(ball, keptAfter(soFar) / before);
    }
  }
  return kept;
}
