import {sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Seat} from '../../rules.ts';
import {type Innings, type InningsLimits, limitsOf, superOverAfter} from '../innings.ts';
import {isFinished, leadOf, type Series} from '../series.ts';
import {equilibriumValue, solve, tieValue} from './equilibrium.ts';
import {openingOf, type Situation, situationOf, valuerFor} from './values.ts';

/** This seat's chance of the match that this innings is in, with best play from here and a tie as half. */
export function matchChance(innings: Innings, seat: Seat): number {
  const value = equilibriumValue(situationOf(innings));
  return innings.batting === seat ? value : 1 - value;
}

/** How far above a half is the chance of the side that bats first. Negative where it is better to bowl. */
export const edgeOfBattingFirst = ({format}: Series): number => equilibriumValue(openingOf(limitsOf(format))) - 0.5;

/** The equilibrium's play, valued as if level scores gave the match to the chasing side. */
const valueIfChaserTakesTies = valuerFor(
  ({afterWicket, gains}, situation) => {
    const {batting, bowling} = solve(situation);
    return afterWicket + sum(gains.map((gain, pick) => gain * (batting[pick] ?? 0) * (1 - (bowling[pick] ?? 0))));
  },
  () => 1,
);

/** The chance that the match is tied, after any super overs, when both sides play the equilibrium. */
export function tieChance(situation: Situation): number {
  const {limits} = situation;
  const level = Math.abs(valueIfChaserTakesTies(situation) - equilibriumValue(situation)) / (1 - tieValue(limits));
  return limits.superOvers === 0 ? level : level * tieChance(openingOf(superOverAfter(limits)));
}

/** Makes `seriesChance` quick for every situation of a format. */
export function* prepareChances(limits: InningsLimits): Work<void> {
  yield* equilibriumValue.prepare(limits);
  yield* valueIfChaserTakesTies.prepare(limits);
}

/** The chance of the series for a side with this lead, when each match left is an even contest. */
const shareWith = (lead: number, matchesLeft: number): number =>
  matchesLeft === 0
    ? (Math.sign(lead) + 1) / 2
    : (shareWith(lead + 1, matchesLeft - 1) + shareWith(lead - 1, matchesLeft - 1)) / 2;

function chanceAtToss(series: Series, seat: Seat): number {
  const winner = series.calls.at(-1)?.winner;
  if (winner === undefined) return 0.5;
  const edge = Math.abs(edgeOfBattingFirst(series));
  return winner === seat ? 0.5 + edge : 0.5 - edge;
}

/** This seat's chance of the series, with a draw as half. */
export function seriesChance(series: Series, seat: Seat): number {
  const {live, format} = series;
  const lead = leadOf(series, seat);
  if (isFinished(series)) return shareWith(lead, 0);
  const later = format.matches - series.match;
  // A tie cannot count as half a win here, because a side that leads by one match takes the series by tying the last.
  const tied = live ? tieChance(situationOf(live)) : 0;
  const won = (live ? matchChance(live, seat) : chanceAtToss(series, seat)) - tied / 2;
  const lost = 1 - won - tied;
  return won * shareWith(lead + 1, later) + tied * shareWith(lead, later) + lost * shareWith(lead - 1, later);
}

/** A whole percentage which is 0% or 100% only for a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
