import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {Book, type Opening, RECORD_BYTES} from '../../source/games/connect4/solver/book.ts';
import {mirrorColumn, type Position, positionKey} from '../../source/games/connect4/solver/position.ts';
import {anyScore, type Bounds} from '../../source/games/connect4/solver/scores.ts';
import type {Move} from '../../source/games/rules.ts';

export const BOOK_FILE = fileURLToPath(new URL('../../assets/connect4/book.bin', import.meta.url));

const bitsOf = (columns: readonly Move[]): number => columns.reduce((bits, column) => bits | (1 << (column - 1)), 0);

export function recordOf(position: Position, {columns, lower, upper}: Opening): Buffer {
  const {key, straight} = positionKey(position);
  const record = Buffer.alloc(RECORD_BYTES);
  record.writeBigUInt64BE((key << 8n) | BigInt(bitsOf(straight ? columns : columns.map(mirrorColumn))));
  record.writeInt8(lower, 8);
  record.writeInt8(upper, 9);
  return record;
}

/** A book that is being written. It carries on from whatever its file already holds. */
export class Draft {
  readonly #path: string;
  readonly #records = new Map<bigint, Buffer>();

  constructor(path: string) {
    this.#path = path;
    const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
    for (let at = 0; at < bytes.length; at += RECORD_BYTES) {
      this.#records.set(bytes.readBigUInt64BE(at) >> 8n, bytes.subarray(at, at + RECORD_BYTES));
    }
  }

  get size(): number {
    return this.#records.size;
  }

  find(position: Position): Opening | undefined {
    return new Book(this.#records.get(positionKey(position).key)).find(position);
  }

  boundsOf(position: Position): Bounds {
    return this.find(position) ?? anyScore(position);
  }

  add(position: Position, opening: Opening): void {
    this.#records.set(positionKey(position).key, recordOf(position, opening));
  }

  save(): void {
    writeFileSync(`${this.#path}.tmp`, Buffer.concat([...this.#records.values()].sort(Buffer.compare)));
    renameSync(`${this.#path}.tmp`, this.#path);
  }
}
