// The people in the lobby's tournaments: whom a game waits for, and what they are told.

import {isHuman, type Player} from '../core/players/players.ts';
import {championOf, describeBye, isStillIn} from '../tournament/results.ts';
import {type Entrant, entrantOf, hasStarted, isOver, type Tournament, theTitleOf} from '../tournament/tournament.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import type {Presence} from './member.ts';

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

  noteEntry(tournament: Tournament, player: Player): void {
    const entrant = entrantOf(tournament, player);
    if (entrant) this.awaitIfAllAway(tournament, [entrant]);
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

/** From now on, tells the entrants of each bye and each champion, once. */
export function announceNews(tournaments: Tournaments, presence: Presence, log: (line: string) => void): void {
  const announced = new Set<string>();
  const isNew = (key: string): boolean => !announced.has(key) && Boolean(announced.add(key));

  function announce(): void {
    for (const tournament of tournaments.all) {
      for (const {id, player} of isOver(tournament) ? [] : humanEntrants(tournament)) {
        const bye = describeBye(tournament, player);
        if (bye && isNew(`${tournament.id} ${id} ${bye}`)) presence.tell(player, bye);
      }
      const champion = championOf(tournament);
      if (!champion || !isNew(tournament.id)) continue;
      const news = `${champion} has won ${theTitleOf(tournament)}!`;
      log(`tournament ${tournament.id}: ${news}`);
      for (const {player} of tournament.entrants) presence.tell(player, news);
    }
  }

  tournaments.subscribe(announce);
  announce();
}
