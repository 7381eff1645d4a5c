import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import type {BoardSize} from '../../source/games/connect4/rules.ts';
import {
  MOST_COUNTERS,
  type ResultSign,
  resultIn,
  SLOTS_PER_BOARD,
  slotOf,
} from '../../source/games/connect4/solver/book.ts';
import {after, isLost, openColumns, type Position, positionKey} from '../../source/games/connect4/solver/position.ts';
import {type Bounds, isExact, opposite, WIN_DRAW_OR_LOSS} from '../../source/games/connect4/solver/scores.ts';
import {type Line, nameOf} from './tree.ts';

export const RESULTS_FILE = fileURLToPath(new URL('../../assets/connect4/results.bin', import.meta.url));

/** The book that ships has every position of up to this many counters. */
export const DEPTHS: Readonly<Record<BoardSize, number>> = {'7x7': 6, '7x6': 8};

/** Results that are being written, four to a byte, for both boards. */
export class OpeningResults {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array = new Uint8Array(Math.ceil((2 * SLOTS_PER_BOARD) / 4))) {
    this.bytes = bytes;
  }

  find(position: Position): ResultSign | undefined {
    return resultIn(this.bytes, position);
  }

  add(position: Position, outcome: ResultSign): void {
    if (position.counters > MOST_COUNTERS) throw new RangeError(`There is no slot past ${MOST_COUNTERS} counters.`);
    const slot = slotOf(position);
    const shift = 2 * (slot & 3);
    this.bytes[slot >> 2] = ((this.bytes[slot >> 2] ?? 0) & ~(3 << shift)) | ((outcome + 2) << shift);
  }
}

export const readResults = (path: string): OpeningResults =>
  new OpeningResults(existsSync(path) ? readFileSync(path) : undefined);

export function saveResults(path: string, results: OpeningResults): void {
  writeFileSync(`${path}.tmp`, results.bytes);
  renameSync(`${path}.tmp`, path);
}

export const outcomeOf = (score: number): ResultSign => (score > 0 ? 1 : score < 0 ? -1 : 0);

const childrenOf = (position: Position): Position[] => openColumns(position).map((column) => after(position, column));

/** What the results after each move say of a position. */
function boundsFromChildren(results: OpeningResults, position: Position): Bounds {
  const outcomes = childrenOf(position).map((child) => (isLost(child) ? -1 : results.find(child)));
  const most = (unknown: number): number =>
    Math.max(...outcomes.map((outcome) => (outcome === undefined ? unknown : opposite(outcome))));
  return {lower: most(-1), upper: most(1)};
}

/** Fills in every position of `levels` that the level after it settles. */
export function workBack(results: OpeningResults, levels: readonly (readonly Line[])[]): void {
  for (const {position} of levels.toReversed().flat()) {
    if (results.find(position) !== undefined) continue;
    const bounds = boundsFromChildren(results, position);
    if (isExact(bounds)) results.add(position, outcomeOf(bounds.lower));
  }
}

/** For each position after one of `parents`, the window that is left to search: no move beats its parent's result. */
export function windowsAfter(results: OpeningResults, parents: readonly Line[]): (position: Position) => Bounds {
  const floors = new Map<bigint, number>();
  for (const {position} of parents) {
    const floor = opposite(results.find(position) ?? 1);
    if (floor < 0) continue;
    for (const {key} of childrenOf(position).map(positionKey))
      floors.set(key, Math.max(floor, floors.get(key) ?? floor));
  }
  return (position) => ({...WIN_DRAW_OR_LOSS, lower: floors.get(positionKey(position).key) ?? -1});
}

/** Needs no search. Up to `depth` counters a result must be there, and any result must agree with those after it. */
export function resultFaultAt(results: OpeningResults, line: Line, depth: number): string | undefined {
  const outcome = results.find(line.position);
  if (outcome === undefined) return line.moves.length <= depth ? `${nameOf(line)}: has no result` : undefined;
  const {lower, upper} = boundsFromChildren(results, line.position);
  return outcome < lower || outcome > upper ? `${nameOf(line)}: disagrees with the results after it` : undefined;
}
