import type {Directory} from '../league/league.ts';
import {sameRoom} from './offer.ts';
import {PlayerMap} from './player-map.ts';
import type {Room} from './room.ts';

/** The unfinished games between people at different terminals. */
export class Rooms {
  readonly #all = new Set<Room>();
  /** The same rooms by player, because with a thousand players a search of them all is too slow for every key. */
  readonly #byPlayer: PlayerMap<Room>;

  constructor(directory: Directory) {
    this.#byPlayer = new PlayerMap(directory);
  }

  get all(): Room[] {
    return [...this.#all];
  }

  /** Those that are not paused. */
  get inPlay(): Room[] {
    return this.all.filter(({isPaused}) => !isPaused);
  }

  has(room: Room): boolean {
    return this.#all.has(room);
  }

  /** The latest first. */
  of(name: string): readonly Room[] {
    return this.#byPlayer.get(name);
  }

  isNameInUse(name: string): boolean {
    return this.inPlay.some(({referee}) => sameRoom(referee.saved.room, name));
  }

  add(room: Room): void {
    this.#all.add(room);
    for (const name of room.referee.names) this.#byPlayer.add(name, room);
  }

  remove(room: Room): void {
    this.#all.delete(room);
    for (const name of room.referee.names) this.#byPlayer.remove(name, room);
  }
}
