import {range} from '../core/lists.ts';
import type {Pair} from '../games/rules.ts';
import {isSettled, type Pairing, pairingOf, type Round, type Slot} from './pairing.ts';
import type {Tournament} from './tournament.ts';

/** The circle method: one place stays put while the rest move round, so everyone meets everyone once. */
function circleRounds(circle: readonly Slot[]): Pair<Slot>[][] {
  const turning = circle.length - 1;
  return range(0, turning - 1).map((round) =>
    range(0, circle.length / 2 - 1).map((table) => {
      const one = circle[(round + table) % turning];
      const other = table === 0 ? circle[turning] : circle[(round - table + turning) % turning];
      // Alternating like this gives everyone the first seat as near half the time as can be.
      return (table === 0 ? round : table) % 2 === 1 ? [other, one] : [one, other];
    }),
  );
}

/** With odd numbers, the first late entry takes over the byes. Any other has an extra round, against everyone before them. */
export function roundRobin(tournament: Tournament): Round[] {
  const {entrants, startedWith = 0, walkovers} = tournament;
  const ids = entrants.map(({id}) => id);
  const circle = range(0, startedWith - 1 + (startedWith % 2)).map((seed) => ids[seed] ?? null);
  const busy = new Set<Slot>();
  const inTurn = (key: string, players: Pair<Slot>): Pairing => {
    const pairing = pairingOf(tournament, key, players, 1);
    if (pairing.state === 'bye') return {...pairing, winner: players.find((id) => id) ?? undefined};
    // A walkover waits its turn like a game, in case the leaver comes back first.
    const isOpen = pairing.state === 'due' || (pairing.state === 'walkover' && !(key in walkovers));
    const mustWait = isOpen && players.some((id) => busy.has(id));
    if (mustWait || !isSettled(pairing)) for (const id of players) busy.add(id);
    return mustWait ? {...pairing, state: 'later', winner: undefined} : pairing;
  };
  const lateRounds = ids
    .map((id, seed) => ids.slice(0, seed).map((other, table): Pair<Slot> => (table % 2 ? [id, other] : [other, id])))
    .slice(circle.length);
  return [...circleRounds(circle), ...lateRounds].map((pairs, round) => ({
    title: `Round ${round + 1}`,
    pairings: pairs.map((players, table) => inTurn(`round ${round}, ${table}`, players)),
  }));
}
