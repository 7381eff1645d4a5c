import {nameKey} from '../core/players.ts';
import {sameRoom} from './offer.ts';
import type {Room} from './room.ts';

/** The unfinished games between people at different terminals. */
export class Rooms {
  readonly #all = new Set<Room>();
  /** The same rooms by player, because with a thousand players a search of them all is too slow for every key. */
  readonly #byPlayer = new Map<string, readonly Room[]>();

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
    return this.#byPlayer.get(nameKey(name)) ?? [];
  }

  isNameInUse(name: string): boolean {
    return this.inPlay.some(({referee}) => sameRoom(referee.saved.room, name));
  }

  add(room: Room): void {
    this.#all.add(room);
    for (const name of room.referee.names) this.#byPlayer.set(nameKey(name), [room, ...this.of(name)]);
  }

  remove(room: Room): void {
    this.#all.delete(room);
    for (const name of room.referee.names) {
      const others = this.of(name).filter((each) => each !== room);
      if (others.length > 0) this.#byPlayer.set(nameKey(name), others);
      else this.#byPlayer.delete(nameKey(name));
    }
  }
}
