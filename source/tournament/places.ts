import {sum} from '../core/lists.ts';
import {pointsFor} from '../league/standings/standings.ts';
import {isSettled, type Pairing, type Round, type Slot} from './pairing.ts';
import type {Tournament} from './tournament.ts';

export interface Place {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly points: number;
  /** In a Swiss, Buchholz. In a round robin, points from the games against those on the same total. */
  readonly tieBreak: number;
  readonly hasLeft: boolean;
}

type Total = Omit<Place, 'tieBreak'>;

function tally(name: string, pairings: readonly Pairing[]): Pick<Place, 'played' | 'won' | 'drawn' | 'points'> {
  const own = pairings.filter(({players}) => players.includes(name));
  const won = own.filter(({winner}) => winner === name).length;
  const drawn = own.filter(({state}) => state === 'drawn').length;
  return {played: own.length, won, drawn, points: pointsFor(won, drawn)};
}

function amongEquals(total: Total, totals: readonly Total[], pairings: readonly Pairing[]): number {
  const level: Slot[] = totals.filter(({points, hasLeft}) => points === total.points && !hasLeft).map(({name}) => name);
  const between = pairings.filter(({players}) => players.every((name) => level.includes(name)));
  return tally(total.name, between).points;
}

function buchholz(total: Total, totals: readonly Total[], pairings: readonly Pairing[]): number {
  const met = pairings.flatMap(({players}) => (players.includes(total.name) ? players : []));
  return sum(totals.filter((other) => other !== total && met.includes(other.name)).map(({points}) => points));
}

/** Zero when only a play-off, or the seeding, can part them. */
export const comparePlaces = (one: Place, other: Place): number =>
  Number(one.hasLeft) - Number(other.hasLeft) ||
  other.points - one.points ||
  other.tieBreak - one.tieBreak ||
  other.won - one.won;

export function placesAfter({entrants, left, format}: Tournament, rounds: readonly Round[]): Place[] {
  const isSwiss = format === 'swiss';
  // In a round robin everyone sits out alike, so a bye is worth nothing.
  const counts = (pairing: Pairing): boolean => isSettled(pairing) && (isSwiss || pairing.state !== 'bye');
  const pairings = rounds.flatMap((round) => round.pairings).filter(counts);
  const totals = entrants.map(({name}) => ({name, hasLeft: left.includes(name), ...tally(name, pairings)}));
  const tieBreakOf = isSwiss ? buchholz : amongEquals;
  return totals.map((total) => ({...total, tieBreak: tieBreakOf(total, totals, pairings)})).sort(comparePlaces);
}
