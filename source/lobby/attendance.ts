import {isHuman, type Player} from '../core/players/players.ts';
import {isStillIn} from '../tournament/results.ts';
import {type Entrant, entrantOf, hasStarted, type Tournament} from '../tournament/tournament.ts';
import type {Presence} from './member.ts';

/** The entrants who are not the computer, and have not left. */
export const humanEntrants = ({entrants, left}: Tournament): Entrant[] =>
  entrants.filter(({id, player}) => isHuman(player) && !left.includes(id));

const keyOf = (tournament: Tournament, entrant: Entrant): string => `${tournament.id} ${entrant.id}`;

/**
 * Decides which absent entrants a live tournament waits for. An entrant who disconnects during the tournament forfeits
 * their next game. Anyone else is waited for: they have not connected yet, or the server restarted, or everyone left.
 */
export class Attendance {
  readonly #presence: Presence;
  readonly #disconnected = new Set<string>();

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  isAwaited(tournament: Tournament, entrant: Entrant): boolean {
    if (tournament.days || !hasStarted(tournament) || this.#presence.find(entrant.player)) return false;
    return !this.#disconnected.has(keyOf(tournament, entrant));
  }

  noteDeparture(tournament: Tournament, player: Player): void {
    const entrant = entrantOf(tournament, player);
    if (!entrant || !hasStarted(tournament)) return;
    this.#disconnected.add(keyOf(tournament, entrant));
    const stillIn = humanEntrants(tournament).filter((each) => isStillIn(tournament, each.player));
    this.awaitIfAllAway(tournament, stillIn);
  }

  /** If none of these entrants is connected, the tournament waits for them all. */
  awaitIfAllAway(tournament: Tournament, entrants: readonly Entrant[]): void {
    if (entrants.some(({player}) => this.#presence.find(player))) return;
    for (const entrant of entrants) this.#disconnected.delete(keyOf(tournament, entrant));
  }
}
