import {levelNamed} from '../../core/players.ts';
import type {StoredPlayer, Summary} from '../storage/summary.ts';
import {keyOf} from './names.ts';

/** Finds a summary's players by id, or by any spelling of their names. */
export class Roster {
  readonly summary: Summary;
  #byName: Map<string, number> | undefined;
  #byId: Map<string, number> | undefined;

  constructor(summary: Summary) {
    this.summary = summary;
  }

  get #names(): Map<string, number> {
    this.#byName ??= new Map(
      this.summary.players.flatMap(({id, name}, number) => (this.survivorOf(id) === id ? [[keyOf(name), number]] : [])),
    );
    return this.#byName;
  }

  get #ids(): Map<string, number> {
    this.#byId ??= new Map(this.summary.players.map(({id}, number) => [id, number]));
    return this.#byId;
  }

  at(number: number): StoredPlayer {
    const player = this.summary.players[number];
    if (!player) throw new RangeError(`There is no player number ${number}.`);
    return player;
  }

  numberOf(name: string): number | undefined {
    return this.#names.get(keyOf(name));
  }

  /** Whoever is shown under this name, even if they do not hold it. */
  named(name: string): StoredPlayer | undefined {
    return this.summary.players[this.numberOf(name) ?? -1];
  }

  holder(name: string): StoredPlayer | undefined {
    const player = this.named(name);
    return player?.holdsName ? player : undefined;
  }

  /** Follows merges, so the player that it gives may have another id. */
  withId(id: string): StoredPlayer | undefined {
    return this.summary.players[this.#ids.get(this.survivorOf(id)) ?? -1];
  }

  /** The id that this one has been merged into, or else itself. */
  survivorOf(id: string): string {
    return this.summary.merges.reduce((current, {from, into}) => (current === from ? into : current), id);
  }

  /** This id first, and then those merged into it. */
  idsOf(id: string): string[] {
    const own = this.survivorOf(id);
    return [own, ...this.summary.merges.map(({from}) => from).filter((from) => this.survivorOf(from) === own)];
  }

  /** The number of the player that a line of the log means. Where their own line is lost, the id serves as a name. */
  enter(id: string): number {
    return this.#ids.get(id) ?? this.numberOf(id) ?? this.#add(id, id);
  }

  setName(id: string, name: string): void {
    const number = this.#ids.get(id);
    this.summary.nameChanges++;
    if (number === undefined) this.#add(id, name);
    else {
      this.at(number).name = name;
      this.#byName = undefined;
    }
  }

  #add(id: string, name: string): number {
    const {players} = this.summary;
    this.#ids.set(id, players.length);
    if (this.survivorOf(id) === id) this.#names.set(keyOf(name), players.length);
    return players.push({id, name, holdsName: false, keys: [], form: '', standings: {}, careers: {}}) - 1;
  }
}

export const isMember = ({holdsName, name}: StoredPlayer): boolean => holdsName && !levelNamed(name);
