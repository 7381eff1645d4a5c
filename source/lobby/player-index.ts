import {type Player, playerKey} from '../core/players/players.ts';
import type {Directory} from '../league/league.ts';

/** A set whose items can be found by the id of a player, with no search through everyone else's. */
export class PlayerIndex<Item> {
  readonly all = new Set<Item>();
  readonly #byPlayer = new Map<string, readonly Item[]>();
  readonly #directory: Directory;
  readonly #playersOf: (item: Item) => readonly Player[];
  #version?: string;

  constructor(directory: Directory, playersOf: (item: Item) => readonly Player[]) {
    this.#directory = directory;
    this.#playersOf = playersOf;
  }

  /** The player's items, the most recently added first. */
  of(player: Player): readonly Item[] {
    // Merging two players changes the id of one, so the index is rebuilt when the directory changes.
    if (this.#version !== this.#directory.version) {
      this.#version = this.#directory.version;
      this.#byPlayer.clear();
      for (const item of this.all) this.#file(item);
    }
    return this.#byPlayer.get(this.#keyOf(player)) ?? [];
  }

  add(item: Item): void {
    this.all.add(item);
    this.#file(item);
  }

  delete(item: Item): void {
    this.all.delete(item);
    this.#file(item);
  }

  /** Lists the item under each of its players, or takes it off their lists if it has been deleted. */
  #file(item: Item): void {
    for (const key of this.#playersOf(item).map((player) => this.#keyOf(player))) {
      const others = this.#byPlayer.get(key)?.filter((other) => other !== item) ?? [];
      const items = this.all.has(item) ? [item, ...others] : others;
      if (items.length > 0) this.#byPlayer.set(key, items);
      else this.#byPlayer.delete(key);
    }
  }

  #keyOf(player: Player): string {
    return playerKey(this.#directory.lookUp(player));
  }
}
