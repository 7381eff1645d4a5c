import type {Work} from '../../../core/time/scheduling.ts';
import {type InningsLimits, PICKS} from '../innings.ts';
import {type Odds, tieValue} from '../solver/equilibrium.ts';
import {openingOf, stakesAt, type Valuer, valuerFor} from '../solver/values.ts';
import type {BallTurn, Role} from './turns.ts';

/** A typical prediction of a person's pick, and its rotations, so that each number is the likeliest once. */
const TYPICAL = [0.27, 0.08, 0.2, 0.12, 0.22, 0.11];
const PREDICTIONS: readonly Odds[] = PICKS.map((pick) => [...TYPICAL.slice(pick), ...TYPICAL.slice(0, pick)]);

/** The largest of `payoffs`, without making the list: the largest format calls this a million times. */
function bestPayoff(role: Role, gains: readonly number[], against: Odds): number {
  let best = Number.NEGATIVE_INFINITY;
  let atRisk = 0;
  for (let index = 0; index < gains.length; index++) {
    const gain = gains[index] ?? 0;
    const stopped = gain * (against[index] ?? 0);
    atRisk += stopped;
    best = Math.max(best, role === 'batting' ? gain - stopped : stopped);
  }
  return role === 'batting' ? best : best - atRisk;
}

/** Values a match for a side that has this role in the chase, and makes the best reply to every prediction. */
const hopefulValuer = (inChase: Role): Valuer =>
  valuerFor(({afterWicket, gains}, {chasing}) => {
    const role = chasing === (inChase === 'batting') ? 'batting' : 'bowling';
    let total = 0;
    for (const odds of PREDICTIONS) total += bestPayoff(role, gains, odds);
    const best = total / PREDICTIONS.length;
    return role === 'batting' ? afterWicket + best : afterWicket - best;
  }, tieValue);

const whenChasing = hopefulValuer('batting');
const whenDefending = hopefulValuer('bowling');

/**
 * The batsman's gains as seen by a side that expects to keep outguessing the other. That side values its wickets more,
 * needs a smaller total, and still has chances in a match that is lost against best play.
 */
export const hopefulGains = ({role, situation}: BallTurn): readonly number[] =>
  stakesAt(situation, situation.chasing === (role === 'batting') ? whenChasing : whenDefending).gains;

/** Whether a side that expects to outguess the other does better by batting first. */
export const hopesToBatFirst = (limits: InningsLimits): boolean =>
  whenDefending(openingOf(limits)) > 1 - whenChasing(openingOf(limits));

export function* prepareHopes(limits: InningsLimits): Work<void> {
  yield* whenChasing.prepare(limits);
  yield* whenDefending.prepare(limits);
}
