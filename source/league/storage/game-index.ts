import {constants, ftruncateSync, readSync, writeSync} from 'node:fs';
import {crc32} from 'node:zlib';
import {range} from '../../core/lists.ts';
import type {Pair, Seat} from '../../games/rules.ts';
import {diskFull, ifDiskAllows, withFile} from './disk.ts';
import type {LinePlace} from './log.ts';

/** A game's place in history. Games that end in the same millisecond are ordered by their ids' hashes. */
export interface Moment {
  readonly time: number;
  readonly hash: number;
}

export interface IndexRow extends Moment {
  readonly place: LinePlace;
  /** Its place in the catalogue. */
  readonly game: number;
  /** Their places in the list of players. */
  readonly players: Pair<number>;
  readonly winner: Seat | undefined;
  /** False for a void game too. */
  readonly rated: boolean;
  readonly isVoid?: boolean;
}

/** What the conf file says that the index holds. */
export interface IndexPosition {
  readonly games: number;
  readonly checksum: number;
}

const AT = {
  hash: 0,
  time: 8,
  offset: 16,
  length: 24,
  checksum: 28,
  players: 32,
  ratings: 40,
  deviations: 48,
  game: 52,
  result: 53,
};
/** Whole words, so that the rows can be searched a word at a time. */
const ROW_BYTES = 56;
const WORDS_A_ROW = ROW_BYTES / 8;
const DRAW = 2;
const PRACTICE = 4;
const VOID = 8;
/** A search of the bytes is quicker than building a table of every id, until there have been this many. */
const SEARCHES_BEFORE_TABLE = 20;

const roomFor = (rows: number): Buffer => Buffer.alloc((Math.ceil(rows * 1.25) + 64) * ROW_BYTES);

export const compareMoments = (one: Moment, other: Moment): number => one.time - other.time || one.hash - other.hash;

/** 53 bits, so that it fits a number. */
export function hashOfId(id: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0xc2b2ae35);
    high ^= high >>> 13;
    low = (low + high) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** A fixed-size row for each game, oldest first, so that games can be found and counted without reading the log. */
export class GameIndex {
  #bytes: Buffer;
  #view: DataView;
  #length: number;
  /** How many rows the file is known to hold as they are here. */
  #saved: number;
  #rowsByHash: Map<number, number> | undefined;
  #searches = 0;

  constructor(bytes: Buffer = Buffer.alloc(0), length = 0) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#length = length;
    this.#saved = length;
  }

  /** Undefined if the file does not hold what it should. */
  static load(path: string, {games, checksum}: IndexPosition): GameIndex | undefined {
    const bytes = roomFor(games);
    let read = 0;
    ifDiskAllows(() => (read = withFile(path, 'r', (file) => readSync(file, bytes, 0, games * ROW_BYTES, 0))));
    const whole = read === games * ROW_BYTES && crc32(bytes.subarray(0, read)) === checksum;
    return whole ? new GameIndex(bytes, games) : undefined;
  }

  /** Writes the rows that have changed since `before`. No flush: an index that fails its checksum is rebuilt. */
  save(path: string, before: IndexPosition): IndexPosition {
    const from = this.#saved === before.games ? this.#saved : 0;
    const fresh = this.#bytes.subarray(from * ROW_BYTES, this.#length * ROW_BYTES);
    withFile(path, constants.O_WRONLY | constants.O_CREAT, (file) => {
      if (writeSync(file, fresh, 0, fresh.length, from * ROW_BYTES) < fresh.length) throw diskFull();
      ftruncateSync(file, this.#length * ROW_BYTES);
    });
    this.#saved = this.#length;
    return {games: this.#length, checksum: crc32(fresh, from === 0 ? 0 : before.checksum)};
  }

  get length(): number {
    return this.#length;
  }

  add({hash, time, place, game, players, winner, rated, isVoid}: IndexRow): void {
    const start = this.#length * ROW_BYTES;
    if (start === this.#bytes.length) {
      const roomier = roomFor(this.#length);
      this.#bytes.copy(roomier);
      this.#use(roomier);
    }
    const view = this.#view;
    view.setFloat64(start + AT.hash, hash, true);
    view.setFloat64(start + AT.time, time, true);
    view.setFloat64(start + AT.offset, place.offset, true);
    view.setUint32(start + AT.length, place.length, true);
    view.setUint32(start + AT.checksum, place.checksum, true);
    view.setUint32(start + AT.players, players[0], true);
    view.setUint32(start + AT.players + 4, players[1], true);
    view.setUint8(start + AT.game, game);
    view.setUint8(start + AT.result, (winner ?? DRAW) | (rated ? 0 : PRACTICE) | (isVoid ? VOID : 0));
    this.#rowsByHash?.set(hash, this.#length);
    this.#length++;
  }

  row(number: number): IndexRow {
    const start = number * ROW_BYTES;
    const view = this.#view;
    const result = view.getUint8(start + AT.result);
    return {
      hash: this.#hashAt(number),
      time: this.#timeAt(number),
      place: {
        offset: view.getFloat64(start + AT.offset, true),
        length: view.getUint32(start + AT.length, true),
        checksum: view.getUint32(start + AT.checksum, true),
      },
      game: this.gameAt(number),
      players: [this.playerAt(number, 0), this.playerAt(number, 1)],
      winner: result & DRAW ? undefined : result & 1 ? 1 : 0,
      rated: !(result & PRACTICE),
      isVoid: Boolean(result & VOID),
    };
  }

  gameAt(number: number): number {
    return this.#view.getUint8(number * ROW_BYTES + AT.game);
  }

  playerAt(number: number, seat: Seat): number {
    return this.#view.getUint32(number * ROW_BYTES + AT.players + 4 * seat, true);
  }

  ratingAfter(number: number, seat: Seat): number {
    return this.#view.getFloat32(number * ROW_BYTES + AT.ratings + 4 * seat, true);
  }

  /** To a hundredth. */
  deviationAfter(number: number, seat: Seat): number {
    return this.#view.getUint16(number * ROW_BYTES + AT.deviations + 2 * seat, true) / 100;
  }

  setRatingAfter(number: number, seat: Seat, {rating, deviation}: {rating: number; deviation: number}): void {
    this.#view.setFloat32(number * ROW_BYTES + AT.ratings + 4 * seat, rating, true);
    this.#view.setUint16(number * ROW_BYTES + AT.deviations + 2 * seat, Math.round(deviation * 100), true);
  }

  latest(): IndexRow | undefined {
    return this.#length > 0 ? this.row(this.#length - 1) : undefined;
  }

  find(id: string): IndexRow | undefined {
    const hash = hashOfId(id);
    if (!this.#rowsByHash && ++this.#searches > SEARCHES_BEFORE_TABLE) {
      this.#rowsByHash = new Map();
      for (let number = 0; number < this.#length; number++) this.#rowsByHash.set(this.#hashAt(number), number);
    }
    const number = this.#rowsByHash ? this.#rowsByHash.get(hash) : this.#search(hash);
    return number === undefined ? undefined : this.row(number);
  }

  /** How many games came before this moment. */
  countBefore(moment: Moment): number {
    let [low, high] = [0, this.#length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compareMoments(this.row(middle), moment) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The first row of the games that ended in this time, and the row after the last. */
  between({from, to}: {from: number; to: number}): [first: number, end: number] {
    return [this.countBefore({time: from, hash: -1}), this.countBefore({time: to, hash: -1})];
  }

  sort(): void {
    const order = range(0, this.#length - 1).sort(
      (one, other) => this.#timeAt(one) - this.#timeAt(other) || this.#hashAt(one) - this.#hashAt(other),
    );
    const sorted = Buffer.alloc(this.#bytes.length);
    for (const [to, from] of order.entries()) {
      this.#bytes.copy(sorted, to * ROW_BYTES, from * ROW_BYTES, (from + 1) * ROW_BYTES);
    }
    this.#use(sorted);
    this.#saved = 0;
    this.#rowsByHash = undefined;
    this.#searches = 0;
  }

  #search(hash: number): number | undefined {
    const wanted = new DataView(new ArrayBuffer(8));
    wanted.setFloat64(0, hash, true);
    const [word = 0n] = new BigUint64Array(wanted.buffer);
    const words = new BigUint64Array(this.#bytes.buffer, this.#bytes.byteOffset, this.#length * WORDS_A_ROW);
    for (let at = words.indexOf(word); at >= 0; at = words.indexOf(word, at + 1)) {
      if (at % WORDS_A_ROW === 0) return at / WORDS_A_ROW;
    }
    return undefined;
  }

  #use(bytes: Buffer): void {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  #hashAt(number: number): number {
    return this.#view.getFloat64(number * ROW_BYTES + AT.hash, true);
  }

  #timeAt(number: number): number {
    return this.#view.getFloat64(number * ROW_BYTES + AT.time, true);
  }
}
