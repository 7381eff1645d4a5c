import {otherSeat, type Seat} from '../rules.ts';
import {equilibriumValue, positionOf, tieChance} from './equilibrium.ts';
import {type Innings, matchesPlayed, type Series, winsOf} from './rules.ts';

/** This seat's chance of the match that this innings is in, with best play from here and a tie as half. */
export function matchChance(innings: Innings, seat: Seat): number {
  const value = equilibriumValue(positionOf(innings));
  return innings.batting === seat ? value : 1 - value;
}

/** Before its toss a match is anyone's. */
const shareWith = (lead: number, matchesLeft: number): number =>
  matchesLeft === 0
    ? (Math.sign(lead) + 1) / 2
    : (shareWith(lead + 1, matchesLeft - 1) + shareWith(lead - 1, matchesLeft - 1)) / 2;

/** The same for the series, with a draw as half. */
export function seriesChance(series: Series, seat: Seat): number {
  const lead = winsOf(series, seat) - winsOf(series, otherSeat(seat));
  if (!series.live) return shareWith(lead, 0);
  const later = series.format.matches - 1 - matchesPlayed(series);
  // A tie is not half a win here: it is all that a side one match up needs from the last.
  const tied = tieChance(positionOf(series.live));
  const won = matchChance(series.live, seat) - tied / 2;
  const lost = 1 - won - tied;
  return won * shareWith(lead + 1, later) + tied * shareWith(lead, later) + lost * shareWith(lead - 1, later);
}

/** A whole percentage that says 0% or 100% only of a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
