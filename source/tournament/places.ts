import {sum} from '../core/lists.ts';
import {pointsFor} from '../league/standings/standings.ts';
import {isSettled, type Pairing, type Round, type Slot} from './pairing.ts';
import type {Place, Tournament} from './tournament.ts';

function tally(id: string, pairings: readonly Pairing[]): Pick<Place, 'played' | 'won' | 'drawn' | 'points'> {
  const own = pairings.filter(({players}) => players.includes(id));
  const won = own.filter(({winner}) => winner === id).length;
  const drawn = own.filter(({state}) => state === 'drawn').length;
  return {played: own.length, won, drawn, points: pointsFor(won, drawn)};
}

const wasPlayed = ({gameId, isUnplayed}: Pairing): boolean => gameId !== undefined && !isUnplayed;

/** Each entrant's Buchholz (the sum of their opponents' points). Unplayed rounds follow FIDE's rules of 2023. */
function buchholzOf(points: ReadonlyMap<string, number>, rounds: readonly Round[]): (id: string) => number {
  const pairingsOf = (id: string): (Pairing | undefined)[] =>
    rounds.map(({pairings}) => pairings.find(({players}) => players.includes(id)));
  const worthAsOpponent = new Map<Slot, number>();
  for (const [id, own] of points) {
    const lastThere = pairingsOf(id).findLastIndex(
      (pairing) => pairing && (!isSettled(pairing) || wasPlayed(pairing) || pairing.winner === id),
    );
    worthAsOpponent.set(id, own + pointsFor(0, rounds.length - 1 - lastThere));
  }
  const worthOf = (id: string, pairing: Pairing | undefined): number | undefined => {
    if (pairing && !isSettled(pairing)) return 0;
    if (!pairing || !wasPlayed(pairing)) return points.get(id);
    return worthAsOpponent.get(pairing.players.find((other) => other !== id));
  };
  return (id) => sum(pairingsOf(id).map((pairing) => worthOf(id, pairing) ?? 0));
}

/** Sorts the better place first. Zero means that only a play-off or the seeding can separate the two. */
export const comparePlaces = (one: Place, other: Place): number =>
  other.points - one.points ||
  other.buchholz - one.buchholz ||
  other.headToHead - one.headToHead ||
  other.won - one.won;

/** The table after these rounds. An entrant who has left keeps the place that their points earn. */
export function placesAfter({entrants, format}: Tournament, rounds: readonly Round[]): Place[] {
  // In a round robin everyone has the same number of byes, so a bye earns no points.
  const counts = (pairing: Pairing): boolean =>
    isSettled(pairing) && (format !== 'round robin' || pairing.state !== 'bye');
  const pairings = rounds.flatMap((round) => round.pairings).filter(counts);
  const tallies = entrants.map(({id}) => ({id, ...tally(id, pairings)}));
  const points = new Map(tallies.map(({id, points}) => [id, points]));
  const buchholz = format === 'swiss' ? buchholzOf(points, rounds) : () => 0;
  const totals = tallies.map((total) => ({...total, buchholz: buchholz(total.id)}));
  const withHeadToHead = (total: (typeof totals)[number]): Place => {
    const level = totals.filter(({points, buchholz}) => points === total.points && buchholz === total.buchholz);
    const ids = new Set<Slot>(level.map(({id}) => id));
    const between = pairings.filter(({players}) => players.every((id) => ids.has(id)));
    return {...total, headToHead: tally(total.id, between).points};
  };
  return totals.map(withHeadToHead).sort(comparePlaces);
}
