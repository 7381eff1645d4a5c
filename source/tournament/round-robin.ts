import {range} from '../core/lists.ts';
import {pointsFor} from '../league/standings/standings.ts';
import {isSettled, type Pairing, pairingOf, type Round, type Slot} from './pairing.ts';
import type {Tournament} from './tournament.ts';

export interface Place {
  readonly name: string;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly points: number;
  /** Points from the games against those on the same total. */
  readonly tieBreak: number;
  readonly hasLeft: boolean;
}

/** The circle method: one place stays put while the rest move round, so everyone meets everyone once. */
export function roundRobin(tournament: Tournament): Round[] {
  const circle: Slot[] = tournament.entrants.map(({name}) => name);
  if (circle.length % 2 === 1) circle.push(null);
  const turning = circle.length - 1;
  const busy = new Set<Slot>();

  return range(0, turning - 1).map((round) => ({
    title: `Round ${round + 1}`,
    pairings: range(0, circle.length / 2 - 1).map((table) => {
      const one = circle[(round + table) % turning];
      const other = table === 0 ? circle[turning] : circle[(round - table + turning) % turning];
      // Alternating like this gives everyone the first seat as near half the time as can be.
      const swapped = (table === 0 ? round : table) % 2 === 1;
      const pairing = pairingOf(tournament, `round ${round}, ${table}`, swapped ? [other, one] : [one, other], 1);
      const mustWait = pairing.state === 'due' && (busy.has(one) || busy.has(other));
      if (!isSettled(pairing)) busy.add(one).add(other);
      return mustWait ? {...pairing, state: 'later'} : pairing;
    }),
  }));
}

function tally(name: string, pairings: readonly Pairing[]): Pick<Place, 'played' | 'won' | 'drawn' | 'points'> {
  const own = pairings.filter(
    (pairing) => pairing.players.includes(name) && isSettled(pairing) && pairing.state !== 'bye',
  );
  const won = own.filter(({winner}) => winner === name).length;
  const drawn = own.filter(({state}) => state === 'drawn').length;
  return {played: own.length, won, drawn, points: pointsFor(won, drawn)};
}

/** Zero when only a play-off can part them. */
export const comparePlaces = (one: Place, other: Place): number =>
  Number(one.hasLeft) - Number(other.hasLeft) ||
  other.points - one.points ||
  other.tieBreak - one.tieBreak ||
  other.won - one.won;

export function placesAfter({entrants, left}: Tournament, rounds: readonly Round[]): Place[] {
  const pairings = rounds.flatMap((round) => round.pairings);
  const totals = entrants.map(({name}) => ({name, hasLeft: left.includes(name), ...tally(name, pairings)}));
  return totals
    .map((total) => {
      const level: Slot[] = totals
        .filter(({points, hasLeft}) => points === total.points && !hasLeft)
        .map(({name}) => name);
      const between = pairings.filter(({players}) => players.every((name) => level.includes(name)));
      return {...total, tieBreak: tally(total.name, between).points};
    })
    .sort(comparePlaces);
}
