import {type Player, person, playerKey} from '../core/players/players.ts';
import type {Directory} from '../league/league.ts';

/** Values kept by player id, and asked for by the name that the player has now. A merge joins two players' values. */
export class PlayerMap<Value> {
  readonly #directory: Directory;
  #entries = new Map<string, {readonly player: Player; readonly values: readonly Value[]}>();
  #version: string;

  constructor(directory: Directory) {
    this.#directory = directory;
    this.#version = directory.version;
  }

  get names(): string[] {
    return [...this.#current.values()].map(({player}) => player.name);
  }

  get values(): Value[] {
    return [...this.#current.values()].flatMap(({values}) => values);
  }

  /** The latest first. */
  get(name: string): readonly Value[] {
    return this.#current.get(playerKey(this.#named(name)))?.values ?? [];
  }

  has(name: string): boolean {
    return this.get(name).length > 0;
  }

  add(name: string, ...values: readonly Value[]): void {
    this.#set(name, [...new Set([...values, ...this.get(name)])]);
  }

  /** One of their values, or all of them. */
  remove(name: string, value?: Value): void {
    this.#set(name, value === undefined ? [] : this.get(name).filter((each) => each !== value));
  }

  #set(name: string, values: readonly Value[]): void {
    const player = this.#named(name);
    if (values.length > 0) this.#current.set(playerKey(player), {player, values});
    else this.#current.delete(playerKey(player));
  }

  #named(name: string): Player {
    return this.#directory.lookUp(person(name));
  }

  get #current(): Map<string, {readonly player: Player; readonly values: readonly Value[]}> {
    if (this.#version !== this.#directory.version) {
      const before = this.#entries;
      this.#version = this.#directory.version;
      this.#entries = new Map();
      for (const {player, values} of before.values()) this.add(this.#directory.lookUp(player).name, ...values);
    }
    return this.#entries;
  }
}
