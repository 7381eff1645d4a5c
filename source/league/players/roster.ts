import {compareMoments} from '../storage/game-index.ts';
import {SOURCES, type Spelling, type StoredPlayer, type Summary} from '../storage/summary.ts';
import {keyOf} from './names.ts';

export const CLAIM: Spelling = {source: 'claim', time: 0, hash: 0};
/** A name in a practice game or on an honour may be a guest's, so it stays free for anyone to take. */
export const MENTION: Spelling = {source: 'mention', time: 0, hash: 0};

export const holdsName = (player: StoredPlayer): boolean => player.spelling.source !== 'mention';

const comesFirst = (one: Spelling, other: Spelling): boolean =>
  (SOURCES.indexOf(one.source) - SOURCES.indexOf(other.source) || compareMoments(one, other)) < 0;

/** Finds a summary's players by any spelling of their names. */
export class Roster {
  readonly summary: Summary;
  #numbersByKey: Map<string, number> | undefined;

  constructor(summary: Summary) {
    this.summary = summary;
  }

  get #numbers(): Map<string, number> {
    this.#numbersByKey ??= new Map(this.summary.players.map(({name}, number) => [keyOf(name), number]));
    return this.#numbersByKey;
  }

  numberOf(name: string): number | undefined {
    return this.#numbers.get(keyOf(name));
  }

  at(number: number): StoredPlayer {
    const player = this.summary.players[number];
    if (!player) throw new RangeError(`There is no player number ${number}.`);
    return player;
  }

  /** Whoever holds this name. */
  holder(name: string): StoredPlayer | undefined {
    const number = this.numberOf(name);
    return number !== undefined && holdsName(this.at(number)) ? this.at(number) : undefined;
  }

  /** A game that was under way during a rename still carries the old name. This gives the name to use now. */
  nameNow(name: string): string {
    const holder = this.holder(name);
    if (holder) return holder.name;
    const former = this.summary.formerNames.findLast((former) => keyOf(former.name) === keyOf(name));
    return former ? this.at(former.player).name : name;
  }

  /**
   * Adds a player if they are new, and gives their number. A name is shown as in its earliest game, whenever that
   * game reached the log, so that two leagues agree on it whichever way they are merged.
   */
  enter(name: string, spelling: Spelling): number {
    const number = this.numberOf(name);
    if (number === undefined) {
      this.#numbers.set(keyOf(name), this.summary.players.length);
      return this.summary.players.push({name, spelling, keys: [], form: '', standings: {}, careers: {}}) - 1;
    }
    if (comesFirst(spelling, this.at(number).spelling)) Object.assign(this.at(number), {name, spelling});
    return number;
  }

  relabel(number: number, name: string): void {
    this.at(number).name = name;
    this.#numbersByKey = undefined;
  }
}
