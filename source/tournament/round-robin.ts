import {range} from '../core/lists.ts';
import {isSettled, pairingOf, type Round, type Slot} from './pairing.ts';
import type {Tournament} from './tournament.ts';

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
