import {range} from '../core/lists.ts';
import type {Pair} from '../games/rules.ts';
import {MOST_DRAWS, type Tournament} from './tournament.ts';

/** One side of a pairing: an entrant's id, null for a bye, or undefined until an earlier game decides who plays. */
export type Slot = string | null | undefined;

export interface Pairing {
  readonly key: string;
  readonly players: Pair<Slot>;
  readonly state: 'later' | 'due' | 'playing' | 'played' | 'drawn' | 'walkover' | 'bye' | 'seeding' | 'deserted';
  readonly winner?: string;
  /** How the loser gave the game up, if they did. */
  readonly ending?: 'resigned' | 'forfeited';
  /** The pairing's game was forfeited before both players had moved. */
  readonly isUnplayed?: boolean;
  /** The players have met before in this Swiss, or this is a player's second bye. */
  readonly isRepeat?: boolean;
  readonly draws: number;
  /** The game being played, or the last one that was. */
  readonly gameId?: string;
}

export interface Round {
  readonly title: string;
  readonly pairings: readonly Pairing[];
  /** A round of a knockout, or of a round robin's play-off. Its losers are out. */
  readonly isKnockout?: boolean;
}

export const isSettled = ({state}: Pairing): boolean => state !== 'later' && state !== 'due' && state !== 'playing';

/** Works out a pairing's state from its games. A draw is replayed with seats swapped, until there are `mostDraws`. */
export function pairingOf(tournament: Tournament, key: string, players: Pair<Slot>, mostDraws: number): Pairing {
  const {games, left, walkovers} = tournament;
  const [first, second] = players;
  if (first === undefined || second === undefined) return {key, players, state: 'later', draws: 0};
  const played = games.filter(({pairing}) => pairing === key);
  const last = played.at(-1);
  const known = {
    key,
    // Earlier releases could store a knockout game for a pairing that now looks like a bye. The game names its players.
    players: last && players.includes(null) ? last.players : players,
    gameId: last?.id,
    isUnplayed: last?.isUnplayed,
    draws: played.filter(({winner, ending}) => winner === null && !ending).length,
  };
  if (last?.winner) return {...known, state: 'played', winner: last.winner, ending: last.ending};
  if (last?.ending) return {...known, state: 'deserted'};
  if (last && last.winner === undefined) return {...known, state: 'playing'};
  if (played.length >= mostDraws) return {...known, state: 'drawn'};

  const state = first === null || second === null ? 'bye' : 'walkover';
  if (key in walkovers) return {...known, state, winner: walkovers[key] ?? undefined};
  const staying = [first, second].filter((id): id is string => id !== null && !left.includes(id));
  if (staying.length < 2) return {...known, state, winner: staying[0]};
  return {...known, state: 'due', players: played.length % 2 ? [second, first] : players};
}

/** The circle method: the last player stays put while the rest rotate, so that everyone meets everyone once. */
function circleRounds(circle: readonly Slot[]): Pair<Slot>[][] {
  const turning = circle.length - 1;
  return range(0, turning - 1).map((round) =>
    range(0, circle.length / 2 - 1).map((table) => {
      const one = circle[(round + table) % turning];
      const other = table === 0 ? circle[turning] : circle[(round - table + turning) % turning];
      // Alternating like this gives everyone the first seat in about half of their games.
      return (table === 0 ? round : table) % 2 === 1 ? [other, one] : [one, other];
    }),
  );
}

/** With odd numbers, the first late entry takes over the byes. Each other late entry adds a round of their own games. */
export function roundRobin(tournament: Tournament): Round[] {
  const {entrants, startedWith = 0, walkovers} = tournament;
  const ids = entrants.map(({id}) => id);
  const circle = range(0, startedWith - 1 + (startedWith % 2)).map((seed) => ids[seed] ?? null);
  const busy = new Set<Slot>();
  const scheduled = (key: string, players: Pair<Slot>): Pairing => {
    const pairing = pairingOf(tournament, key, players, 1);
    if (pairing.state === 'bye') return {...pairing, winner: players.find((id) => id) ?? undefined};
    // A pairing waits until both players finish their earlier games. So does a walkover, as whoever left may return.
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
    pairings: pairs.map((players, table) => scheduled(`round ${round}, ${table}`, players)),
  }));
}

/** Seeds in bracket order, so that the best two can only meet in the final: 0 3 1 2. */
function bracketOrder(size: number): number[] {
  return size === 1 ? [0] : bracketOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

const roundTitle = (players: number): string =>
  ({2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals'})[players] ?? `Round of ${players}`;

/** The rounds of a knockout and its champion. `seeds` has the best entrant first. */
export function knockout(tournament: Tournament, seeds: readonly string[]): {rounds: Round[]; champion: Slot} {
  const pair = (key: string, first: Slot, second: Slot): Pairing => {
    const pairing = pairingOf(tournament, key, [first, second], MOST_DRAWS);
    if (pairing.state !== 'drawn') return pairing;
    return {...pairing, state: 'seeding', winner: seeds.find((id) => pairing.players.includes(id))};
  };

  const rounds: Round[] = [];
  let slots: Slot[] = bracketOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) => seeds[seed] ?? null);
  while (slots.length > 1) {
    const field = slots;
    const pairings = range(0, field.length / 2 - 1).map((place) =>
      pair(`last ${field.length}, ${place}`, field[2 * place], field[2 * place + 1]),
    );
    rounds.push({title: roundTitle(field.length), pairings, isKnockout: true});
    slots = pairings.map((pairing) => (isSettled(pairing) ? (pairing.winner ?? null) : undefined));
  }
  return {rounds, champion: slots[0]};
}
