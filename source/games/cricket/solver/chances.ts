import {sum} from '../../../core/lists.ts';
import type {Work} from '../../../core/time/scheduling.ts';
import type {Seat} from '../../rules.ts';
import {type Innings, type Limits, limitsOf, superOverAfter} from '../innings.ts';
import {isFinished, leadOf, matchNumber, type Series} from '../series.ts';
import {tossWinner} from '../toss.ts';
import {equilibriumValue, solve, tieValue} from './equilibrium.ts';
import {openingOf, type Position, positionOf, valuerFor} from './values.ts';

/** This seat's chance of the match that this innings is in, with best play from here and a tie as half. */
export function matchChance(innings: Innings, seat: Seat): number {
  const value = equilibriumValue(positionOf(innings));
  return innings.batting === seat ? value : 1 - value;
}

/** The same for a side that bats first, before a ball is bowled. */
export const chanceBattingFirst = ({format}: Series): number => equilibriumValue(openingOf(limitsOf(format)));

/** The equilibrium's play, valued as if level scores gave the match to the chasing side. */
const valueIfChaserTakesTies = valuerFor(
  ({afterWicket, gains}, position) => {
    const {batting, bowling} = solve(position);
    return afterWicket + sum(gains.map((gain, pick) => gain * (batting[pick] ?? 0) * (1 - (bowling[pick] ?? 0))));
  },
  () => 1,
);

/** The chance that the match is tied, after any super overs, when both sides play the equilibrium. */
export function tieChance(position: Position): number {
  const {limits} = position;
  const level = Math.abs(valueIfChaserTakesTies(position) - equilibriumValue(position)) / (1 - tieValue(limits));
  return limits.superOvers === 0 ? level : level * tieChance(openingOf(superOverAfter(limits)));
}

/** Makes `seriesChance` quick for every position of a format. */
export function* prepareChances(limits: Limits): Work<void> {
  yield* equilibriumValue.prepare(limits);
  yield* valueIfChaserTakesTies.prepare(limits);
}

/** Before its toss a match is anyone's. */
const shareWith = (lead: number, matchesLeft: number): number =>
  matchesLeft === 0
    ? (Math.sign(lead) + 1) / 2
    : (shareWith(lead + 1, matchesLeft - 1) + shareWith(lead - 1, matchesLeft - 1)) / 2;

function chanceAtToss(series: Series, seat: Seat): number {
  const [winner] = series.calls.slice(-1).map(tossWinner);
  if (winner === undefined) return 0.5;
  const edge = Math.abs(chanceBattingFirst(series) - 0.5);
  return winner === seat ? 0.5 + edge : 0.5 - edge;
}

/** This seat's chance of the series, with a draw as half. */
export function seriesChance(series: Series, seat: Seat): number {
  const {live, format} = series;
  const lead = leadOf(series, seat);
  if (isFinished(series)) return shareWith(lead, 0);
  const later = format.matches - matchNumber(series);
  // A tie is not half a win here: it is all that a side one match up needs from the last.
  const tied = live ? tieChance(positionOf(live)) : 0;
  const won = (live ? matchChance(live, seat) : chanceAtToss(series, seat)) - tied / 2;
  const lost = 1 - won - tied;
  return won * shareWith(lead + 1, later) + tied * shareWith(lead, later) + lost * shareWith(lead - 1, later);
}

/** A whole percentage that says 0% or 100% only of a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
