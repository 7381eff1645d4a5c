import {sum} from '../../../core/lists.ts';
import {normalised, type Odds, solveBall} from '../solver/equilibrium.ts';
import type {Stakes} from '../solver/values.ts';
import {bestPick, only, payoffs, weighted} from './payoffs.ts';
import {otherRole, type Role} from './turns.ts';

/** What these odds cost, beside the equilibrium, against an opponent who knows them. */
function riskOf(role: Role, stakes: Stakes, odds: Odds): number {
  const sure = solveBall(stakes).value - stakes.afterWicket;
  return Math.max(...payoffs(otherRole(role), stakes.gains, odds)) + (role === 'batting' ? sure : -sure);
}

/** A bowler guards each number enough to keep its gain within some bound, and aims with the odds left over. */
function bolderBowling({gains}: Stakes, worths: readonly number[]): Odds[] {
  const aim = bestPick(worths) - 1;
  return gains
    .map((bound) => gains.map((gain) => (gain > bound && gain > 0 ? 1 - bound / gain : 0)))
    .filter((guards) => sum(guards) <= 1)
    .map((guards) => guards.with(aim, (guards[aim] ?? 0) + 1 - sum(guards)));
}

/** A batsman narrows his mix to the most promising numbers, keeping them equally worth bowling at. */
const bolderBatting = ({gains}: Stakes, worths: readonly number[]): Odds[] =>
  worths.map((least) =>
    normalised(gains.map((gain, index) => (gain > 0 && (worths[index] ?? 0) >= least ? 1 / gain : 0))),
  );

/**
 * Odds between the equilibrium and going all out for the pick of most worth.
 * `fear` is how much the cost of being read counts against that worth.
 */
export function replyWith(role: Role, stakes: Stakes, worths: readonly number[], fear: number): Odds {
  const safe = solveBall(stakes)[role];
  const bolder = role === 'batting' ? bolderBatting(stakes, worths) : bolderBowling(stakes, worths);
  const options = [...bolder, only(bestPick(worths)), safe];
  const merits = options.map((odds) => weighted(odds, worths) - fear * riskOf(role, stakes, odds));
  return options[merits.lastIndexOf(Math.max(...merits))] ?? safe;
}
