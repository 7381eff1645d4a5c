import {sum} from '../../../core/lists.ts';
import {HIGHEST_PICK, type InningsLimits, PICKS, superOverAfter} from '../innings.ts';
import {openingOf, type Situation, type Stakes, stakesAt, type Valuer, valuerFor} from './values.ts';

/** A chance for each move, from 1 up. */
export type Odds = readonly number[];

export interface Solution extends Stakes {
  /** The batting side's chance of winning the match. A tie that no super over breaks counts as half. */
  readonly value: number;
  readonly batting: Odds;
  readonly bowling: Odds;
}

export const EVEN_ODDS: Odds = PICKS.map(() => 1 / HIGHEST_PICK);

/** More runs are never worse, so only rounding can put the gains out of order. Checking is quicker than sorting. */
const isRising = (gains: readonly number[]): boolean =>
  gains.every((gain, index) => index === 0 || gain >= (gains[index - 1] ?? 0));

/**
 * The gain that the batsman can be sure of. Both sides mix only the picks whose gain is above that figure, and each
 * pick added to the mix raises it. So picks are added from the largest gain down, until the next is too small.
 */
function sureGain(gains: readonly number[]): number {
  const rising = isRising(gains) ? gains : gains.toSorted((one, other) => one - other);
  let sure = 0;
  let inverses = 0;
  for (let taken = 0; taken < HIGHEST_PICK; taken++) {
    const gain = rising[HIGHEST_PICK - 1 - taken] ?? 0;
    if (gain <= sure) break;
    inverses += 1 / gain;
    sure = taken / inverses;
  }
  return sure;
}

export function normalised(weights: readonly number[]): Odds {
  const total = sum(weights);
  return total > 0 ? weights.map((weight) => weight / total) : EVEN_ODDS;
}

/** The odds from which neither side can gain by deviating. If nothing is at stake, both sides get even odds. */
export function solveBall({afterWicket, gains}: Stakes): Solution {
  const sure = sureGain(gains);
  return {
    afterWicket,
    gains,
    value: afterWicket + sure,
    batting: normalised(gains.map((gain) => (gain > sure ? 1 / gain : 0))),
    bowling: normalised(gains.map((gain) => (gain > sure ? 1 - sure / gain : 0))),
  };
}

/** What level scores are worth to the chasing side. That side bats first in a super over, which is not quite even. */
export const tieValue = (limits: InningsLimits): number =>
  limits.superOvers === 0 ? 0.5 : equilibriumValue(openingOf(superOverAfter(limits)));

/** The batting side's chance of the match when both sides play the equilibrium. */
export const equilibriumValue: Valuer = valuerFor(({afterWicket, gains}) => afterWicket + sureGain(gains), tieValue);

export const solve = (situation: Situation): Solution => solveBall(stakesAt(situation, equilibriumValue));
