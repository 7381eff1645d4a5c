import type {Pair} from '../games/rules.ts';
import type {Tournament} from './tournament.ts';

/** An entrant's id; null where nobody will come (a bye); undefined while an earlier game has still to decide it. */
export type Slot = string | null | undefined;

export interface Pairing {
  readonly key: string;
  readonly players: Pair<Slot>;
  readonly state: 'later' | 'due' | 'playing' | 'played' | 'drawn' | 'walkover' | 'bye' | 'seeding' | 'deserted';
  readonly winner?: string;
  /** How the loser gave the game up, if they did. */
  readonly ending?: 'resigned' | 'forfeited';
  /** Its game was forfeited before both players had moved. */
  readonly isUnplayed?: boolean;
  /** They have met before in this Swiss, or it is a second bye. */
  readonly isRepeat?: boolean;
  /** How many of its games have been drawn. */
  readonly draws: number;
  /** The game being played, or the last one that was. */
  readonly gameId?: string;
}

export interface Round {
  readonly title: string;
  readonly pairings: readonly Pairing[];
}

export const isSettled = ({state}: Pairing): boolean => state !== 'later' && state !== 'due' && state !== 'playing';

/** Where a pairing stands. It is drawn once `mostDraws` games have been, and until then each draw swaps the seats. */
export function pairingOf(tournament: Tournament, key: string, players: Pair<Slot>, mostDraws: number): Pairing {
  const {games, left, walkovers} = tournament;
  const [first, second] = players;
  if (first === undefined || second === undefined) return {key, players, state: 'later', draws: 0};
  const played = games.filter(({pairing}) => pairing === key);
  const last = played.at(-1);
  const known = {
    key,
    // In a knockout from an earlier release, a player's bye was lost when they left, even after they had played on.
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
