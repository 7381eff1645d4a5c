import {readFile} from 'node:fs/promises';
import {assetPath} from '../../../core/assets.ts';
import {Failure, reasonFor} from '../../../core/failure.ts';
import type {Move} from '../../rules.ts';
import {ALL_COLUMNS} from '../rules.ts';
import {after, keyOf, mirrorColumn, openColumns, type Position} from './position.ts';
import {anyScore, type Bounds, forOtherSide} from './scores.ts';

/** What has been proved about a position. */
export interface Opening extends Bounds {
  /** Moves that each score at least `lower`. */
  readonly columns: readonly Move[];
}

/** A position's key in seven bytes, a bit for each of its columns, then the lower and upper bounds. */
export const RECORD_BYTES = 10;

const bitsOf = (columns: readonly Move[]): number => columns.reduce((bits, column) => bits | (1 << (column - 1)), 0);

const offCentre = (column: Move): number => Math.abs(column - mirrorColumn(column));

export function recordOf(position: Position, {columns, lower, upper}: Opening): Buffer {
  const {key, straight} = keyOf(position);
  const record = Buffer.alloc(RECORD_BYTES);
  record.writeBigUInt64BE((key << 8n) | BigInt(bitsOf(straight ? columns : columns.map(mirrorColumn))));
  record.writeInt8(lower, 8);
  record.writeInt8(upper, 9);
  return record;
}

/** What the record after each open column, if there is one, says that the move is worth. */
export const worthOfMoves = (book: Pick<Book, 'find'>, position: Position): (Bounds & {readonly column: Move})[] =>
  openColumns(position).map((column) => {
    const next = book.find(after(position, column));
    return {column, ...(next ? forOtherSide(next) : anyScore(position))};
  });

/** Records in order of key, for both sizes of board. It is searched where it lies, so it costs no time to load. */
export class Book {
  readonly #bytes: Buffer;

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.#bytes = bytes;
  }

  get size(): number {
    return Math.floor(this.#bytes.length / RECORD_BYTES);
  }

  /** The position's record, with whatever the records after each of its moves add to it: their replies go middle first. */
  advise(position: Position): Opening | undefined {
    const opening = this.find(position);
    if (!opening) return undefined;
    const moves = worthOfMoves(this, position);
    const best = moves
      .filter(({lower}) => lower >= opening.lower)
      .map(({column}) => column)
      .sort((one, other) => offCentre(one) - offCentre(other));
    return {
      lower: opening.lower,
      upper: Math.min(opening.upper, Math.max(...moves.map(({upper}) => upper))),
      columns: opening.columns.length > 0 ? opening.columns : best,
    };
  }

  find(position: Position): Opening | undefined {
    const {key, straight, mirrored} = keyOf(position);
    const at = this.#offsetOf(key);
    if (at === undefined) return undefined;
    const has = (column: Move): boolean => (this.#bytes.readUInt8(at + 7) & bitsOf([column])) !== 0;
    return {
      columns: ALL_COLUMNS.filter((column) => (straight && has(column)) || (mirrored && has(mirrorColumn(column)))),
      lower: this.#bytes.readInt8(at + 8),
      upper: this.#bytes.readInt8(at + 9),
    };
  }

  #offsetOf(key: bigint): number | undefined {
    let [first, last] = [0, this.size - 1];
    while (first <= last) {
      const middle = (first + last) >> 1;
      const found = this.#bytes.readBigUInt64BE(middle * RECORD_BYTES) >> 8n;
      if (found === key) return middle * RECORD_BYTES;
      if (found < key) first = middle + 1;
      else last = middle - 1;
    }
    return undefined;
  }
}

let loaded: Book | undefined;

export async function loadBook(): Promise<Book> {
  try {
    loaded ??= new Book(await readFile(assetPath('connect4/book.bin')));
    return loaded;
  } catch (error) {
    throw new Failure(`The opening book could not be read: ${reasonFor(error)}.`);
  }
}
