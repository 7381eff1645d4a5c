import {sum} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import {PICKS} from '../innings.ts';
import {normalised, type Odds} from '../solver/equilibrium.ts';
import type {Role} from './turns.ts';

export const weighted = (odds: Odds, values: readonly number[]): number =>
  sum(odds.map((chance, index) => chance * (values[index] ?? 0)));

/**
 * What each of a side's picks is worth against the other side's odds, compared with a wicket. A bowler's payoff is
 * the batsman's gain negated, so that more is better in either role.
 */
export function payoffs(role: Role, gains: readonly number[], against: Odds): number[] {
  const stopped = gains.map((gain, index) => gain * (against[index] ?? 0));
  if (role === 'batting') return gains.map((gain, index) => gain - (stopped[index] ?? 0));
  const atRisk = sum(stopped);
  return stopped.map((saved) => saved - atRisk);
}

/** The pick with the largest value. A tie goes to the higher number, as it would with a person. */
export const bestPick = (values: readonly number[]): Move => values.lastIndexOf(Math.max(...values)) + 1;

export const only = (pick: Move): Odds => PICKS.map((other) => Number(other === pick));

/** The first odds, moved this share of the way to the second. */
export const blend = (from: Odds, to: Odds, share: number): Odds =>
  from.map((chance, index) => chance + share * ((to[index] ?? 0) - chance));

/** The product of two sets of odds, which favours the picks that both favour. */
export const combined = (one: Odds, other: Odds): Odds =>
  normalised(one.map((chance, index) => chance * (other[index] ?? 0)));
