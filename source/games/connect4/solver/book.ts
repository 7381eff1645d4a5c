import {readFile} from 'node:fs/promises';
import {assetPath} from '../../../core/assets.ts';
import {Failure, reasonFor} from '../../../core/result.ts';
import type {Move} from '../../rules.ts';
import {ALL_COLUMNS, COLUMNS, ROWS} from '../rules.ts';
import {after, boardSizeOf, isLost, mirrorColumn, openColumns, type Position, positionKey} from './position.ts';
import {anyScore, type Bounds, exactly, forOtherSide, isExact, narrowed, scoreForWinIn} from './scores.ts';
import type {Searcher} from './searcher.ts';

/** A loss, a draw or a win for the side to move. */
export type ResultSign = -1 | 0 | 1;

/** There is a slot for every position of up to this many counters, on each board. Not every slot need be filled. */
export const MOST_COUNTERS = 8;

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

const colourings = (counters: number): number => choose(counters, counters >> 1);

/** Positions with this many counters start here. Each way to stack and colour the counters has a slot. */
const firstSlot = (counters: number): number =>
  counters === 0 ? 0 : firstSlot(counters - 1) + choose(counters + COLUMNS - 2, COLUMNS - 1) * colourings(counters - 1);

export const SLOTS_PER_BOARD = firstSlot(MOST_COUNTERS + 1);

/** A position's slot: the rank of its column heights and of its colouring, in the combinatorial number system. */
export function slotOf(position: Position): number {
  const {key} = positionKey(position);
  const deadRows = ROWS['7x7'] - ROWS[boardSizeOf(position)];
  let [heights, colours, seen, mine] = [0, 0, 0, 0];
  for (let column = 0; column < COLUMNS; column++) {
    // A bit for each of the mover's counters, and one more on top of the column.
    for (let cells = Number((key >> BigInt(8 * column)) & 0xffn) >> deadRows; cells > 1; cells >>= 1, seen++) {
      if (cells & 1) colours += choose(seen, ++mine);
    }
    if (column < COLUMNS - 1) heights += choose(seen + column, column + 1);
  }
  return deadRows * SLOTS_PER_BOARD + firstSlot(seen) + heights * colourings(seen) + colours;
}

/** Who wins an early position. Each slot has two bits: 0 for not known, then a loss, a draw and a win. */
export function resultIn(results: Uint8Array, position: Position): ResultSign | undefined {
  if (position.counters > MOST_COUNTERS) return undefined;
  const slot = slotOf(position);
  return ([undefined, -1, 0, 1] as const)[((results[slot >> 2] ?? 0) >> (2 * (slot & 3))) & 3];
}

/** What has been proved about a position. */
export interface Opening extends Bounds {
  /** Moves that each score at least `lower`. */
  readonly columns: readonly Move[];
}

/** A position's key in seven bytes, a bit for each of its columns, then the lower and upper bounds. */
export const RECORD_BYTES = 10;

/** What the book says that each open column is worth to the mover. */
export const worthOfMoves = (book: Pick<Book, 'boundsOf'>, position: Position): (Bounds & {readonly column: Move})[] =>
  openColumns(position).map((column) => {
    const next = after(position, column);
    return {column, ...(isLost(next) ? exactly(scoreForWinIn(position, 1)) : forOtherSide(book.boundsOf(next)))};
  });

/**
 * The opening book for both sizes of board: who wins every early position, and records of the computer's own lines,
 * sorted by key. Look-ups read the files' bytes directly, so loading parses nothing.
 */
export class Book {
  readonly #bytes: Buffer;
  readonly #results: Uint8Array;

  constructor(records: Buffer = Buffer.alloc(0), results: Uint8Array = Buffer.alloc(0)) {
    this.#bytes = records;
    this.#results = results;
  }

  /** All that is known of the mover's score, which may be nothing. */
  boundsOf(position: Position): Bounds {
    const record = this.find(position);
    const bounds = this.#narrowedByResult(position, record);
    if (!record || isExact(bounds)) return bounds;
    // The record of a distant win does not say how distant, but the records of the next positions may.
    const moves = worthOfMoves({boundsOf: (next) => this.#narrowedByResult(next, this.find(next))}, position);
    return narrowed(bounds, {lower: bounds.lower, upper: Math.max(...moves.map(({upper}) => upper))});
  }

  #narrowedByResult(position: Position, {lower, upper}: Bounds = anyScore(position)): Bounds {
    const outcome = resultIn(this.#results, position);
    if (outcome === undefined) return {lower, upper};
    return narrowed({lower, upper}, {lower: outcome < 0 ? lower : outcome, upper: outcome > 0 ? upper : outcome});
  }

  /** The book's own replies, which its lines go on from. None if they are not sure to reach `score`. */
  replies(position: Position, score = Number.NEGATIVE_INFINITY): readonly Move[] {
    const record = this.find(position);
    return record && record.lower >= score ? record.columns : [];
  }

  /** Every column that is known to reach `score`, with the book's own replies first. */
  columnsWorth(position: Position, score: number): Move[] {
    const others = worthOfMoves(this, position).flatMap(({column, lower}) => (lower >= score ? column : []));
    return [...new Set([...this.replies(position, score), ...others])];
  }

  find(position: Position): Opening | undefined {
    const {key, straight, mirrored} = positionKey(position);
    const at = this.#offsetOf(key);
    if (at === undefined) return undefined;
    const has = (column: Move): boolean => (this.#bytes.readUInt8(at + 7) & (1 << (column - 1))) !== 0;
    return {
      columns: ALL_COLUMNS.filter((column) => (straight && has(column)) || (mirrored && has(mirrorColumn(column)))),
      lower: this.#bytes.readInt8(at + 8),
      upper: this.#bytes.readInt8(at + 9),
    };
  }

  #offsetOf(key: bigint): number | undefined {
    let [first, last] = [0, Math.floor(this.#bytes.length / RECORD_BYTES) - 1];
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

/** A searcher that looks in the book first, and searches only if the book's bounds do not answer the question. */
export const withBook = (searcher: Searcher, book: Book): Searcher => ({
  ...searcher,
  async score(position, window) {
    const open = narrowed(window, book.boundsOf(position));
    return isExact(open) ? open.lower : searcher.score(position, open);
  },
});

let loaded: Book | undefined;

export async function loadBook(): Promise<Book> {
  const read = (name: string): Promise<Buffer> => readFile(assetPath(`connect4/${name}`));
  try {
    loaded ??= new Book(await read('book.bin'), await read('results.bin'));
    return loaded;
  } catch (error) {
    throw new Failure(`The opening book could not be read: ${reasonFor(error)}.`);
  }
}
