import {COLUMNS, ROWS} from '../rules.ts';
import {boardSizeOf, type Position, positionKey} from './position.ts';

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

const SLOTS_PER_BOARD = firstSlot(MOST_COUNTERS + 1);

export const RESULTS_BYTES = Math.ceil((2 * SLOTS_PER_BOARD) / 4);

/** A position's slot: the rank of its column heights and of its colouring, in the combinatorial number system. */
function slotOf(position: Position): number {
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

/** Who wins each early position, in two bits: 0 for not known, then a loss, a draw and a win. */
export class OpeningResults {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array = new Uint8Array(RESULTS_BYTES)) {
    this.bytes = bytes;
  }

  find(position: Position): ResultSign | undefined {
    if (position.counters > MOST_COUNTERS) return undefined;
    const slot = slotOf(position);
    return ([undefined, -1, 0, 1] as const)[((this.bytes[slot >> 2] ?? 0) >> (2 * (slot & 3))) & 3];
  }

  add(position: Position, outcome: ResultSign): void {
    if (position.counters > MOST_COUNTERS) throw new RangeError(`There is no slot past ${MOST_COUNTERS} counters.`);
    const slot = slotOf(position);
    const shift = 2 * (slot & 3);
    this.bytes[slot >> 2] = ((this.bytes[slot >> 2] ?? 0) & ~(3 << shift)) | ((outcome + 2) << shift);
  }
}
