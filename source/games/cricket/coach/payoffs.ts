import {sum} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import {PICKS} from '../innings.ts';
import {normalised, type Odds} from '../solver/equilibrium.ts';
import type {Role} from './turns.ts';

export const weighted = (odds: Odds, values: readonly number[]): number =>
  odds.reduce((total, chance, index) => total + chance * (values[index] ?? 0), 0);

/**
 * What each of a side's picks is worth against the other side's odds, counted from a wicket. A bowler's are
 * the batsman's gains with a minus sign, so that more is better in either role.
 */
export function payoffs(role: Role, gains: readonly number[], against: Odds): number[] {
  const stopped = gains.map((gain, index) => gain * (against[index] ?? 0));
  if (role === 'batting') return gains.map((gain, index) => gain - (stopped[index] ?? 0));
  const atRisk = sum(stopped);
  return stopped.map((saved) => saved - atRisk);
}

/** The pick with the largest value. Of equals, the highest number, as a person would choose. */
export const bestPick = (values: readonly number[]): Move => values.lastIndexOf(Math.max(...values)) + 1;

export const only = (pick: Move): Odds => PICKS.map((other) => Number(other === pick));

/** The first odds, moved this share of the way to the second. */
export const blend = (from: Odds, to: Odds, share: number): Odds =>
  from.map((chance, index) => chance + share * ((to[index] ?? 0) - chance));

/** Odds that favour what both of these favour. */
export const combined = (one: Odds, other: Odds): Odds =>
  normalised(one.map((chance, index) => chance * (other[index] ?? 0)));
