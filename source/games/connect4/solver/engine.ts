import {readFile} from 'node:fs/promises';
import {assetPath} from '../../../core/assets.ts';
import {clamp} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import {after, isLost, type Position} from './position.ts';
import {type Bounds, scoreForWinIn} from './scores.ts';
import type {VisibleProgram} from './visible.ts';

const KB = 1024;
const PAGE = 64 * KB;

/** Byte addresses in the memory that all of a solver's threads share. */
export const LAYOUT = {
  /** Each thread's flag has a cache line to itself. There is room for 256 threads. */
  stopFlag: (thread: number): number => 64 * thread,
  marks: 16 * KB,
  weights: 32 * KB,
  scratch: (thread: number): number => PAGE + thread * 1600 * KB,
  smallTable: (thread: number): number => LAYOUT.scratch(thread) + PAGE,
  smallTableBytes: 256 * KB,
  history: (thread: number): number => LAYOUT.smallTable(thread) + LAYOUT.smallTableBytes,
  plans: (thread: number): number => LAYOUT.scratch(thread) + 512 * KB,
  largeTable: (threads: number): number => LAYOUT.scratch(threads),
};

export interface SolverSize {
  readonly threads: number;
  /** A power of two. Memory is taken only as the table fills. */
  readonly tableMegabytes: number;
}

/** Everything that a thread needs in order to search, in a form that can be sent to a worker. */
export interface SharedSolver extends SolverSize {
  readonly program: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
}

export async function loadSolver({threads, tableMegabytes}: SolverSize): Promise<SharedSolver> {
  const [code, weights] = await Promise.all([
    readFile(assetPath('connect4/solver.wasm')),
    readFile(assetPath('connect4/ordering.bin')),
  ]);
  const pages = (LAYOUT.largeTable(threads) + tableMegabytes * KB * KB) / PAGE;
  const memory = new WebAssembly.Memory({initial: pages, maximum: pages, shared: true});
  new Uint8Array(memory.buffer).set(weights, LAYOUT.weights);
  return {threads, tableMegabytes, memory, program: await WebAssembly.compile(code)};
}

/** A thread whose flag is raised stops its search within a few hundred nodes. */
export function setStopFlag({memory}: SharedSolver, thread: number, raised: boolean): void {
  Atomics.store(new Int32Array(memory.buffer, LAYOUT.stopFlag(thread), 1), 0, Number(raised));
}

/** The WebAssembly module's exports, which assembly/index.ts describes. */
interface Program extends VisibleProgram {
  placeMemory(scratch: number, stopFlag: number, weights: number, marks: number): void;
  placeTables(large: number, largeBytes: number, small: number, smallBytes: number): void;
  placeHistory(address: number): void;
  placePlanTables(address: number): void;
  allowNodes(count: number): void;
  nodesSearched(): number;
  probe(mine: bigint, theirs: bigint, filled: bigint, target: number): number;
  appeal(mine: bigint, theirs: bigint, filled: bigint, column: number, hope: number): number;
  features(mine: bigint, theirs: bigint, filled: bigint, hope: number, list: number): number;
}

const STOPPED = 101;

/** The weights in both layers of the move-ordering network are multiplied by this, to make whole numbers. */
export const WEIGHT_SCALE = 256;

/** With this many empty cells, a search for a quick win costs far less than finding who wins, so it goes first. */
const OPEN_BOARD_EMPTIES = 28;
const FEW_TURNS = 6;

function nextTarget(position: Position, {lower, upper}: Bounds): number {
  const quickWin = scoreForWinIn(position, FEW_TURNS);
  const targets = position.empties >= OPEN_BOARD_EMPTIES ? [quickWin, 1 - quickWin, 1, 0] : [1, 0];
  return targets.find((target) => lower < target && target <= upper) ?? ((lower + upper) >> 1) + 1;
}

/** One thread's solver. Its searches block, so the game reaches it only through the pool. */
export class Engine {
  readonly program: Program;
  readonly #featureList: Uint16Array;

  constructor({program, memory, threads, tableMegabytes}: SharedSolver, thread = 0) {
    this.#featureList = new Uint16Array(memory.buffer, LAYOUT.smallTable(thread) - 1024);
    this.program = new WebAssembly.Instance(program, {env: {memory}}).exports as Program;
    this.program.placeMemory(LAYOUT.scratch(thread), LAYOUT.stopFlag(thread), LAYOUT.weights, LAYOUT.marks);
    this.program.placeHistory(LAYOUT.history(thread));
    this.program.placePlanTables(LAYOUT.plans(thread));
    const [large, small] = [LAYOUT.largeTable(threads), LAYOUT.smallTable(thread)];
    this.program.placeTables(large, tableMegabytes * KB * KB, small, LAYOUT.smallTableBytes);
  }

  get nodes(): number {
    return this.program.nodesSearched();
  }

  /**
   * Narrows `window` towards the position's score, or towards whichever end of it is nearest to the score. The result
   * is exact unless the search was stopped or ran out of nodes, and can then be passed back to carry on.
   */
  narrow(position: Position, window: Bounds, nodes = Number.MAX_SAFE_INTEGER): Bounds {
    this.program.allowNodes(nodes);
    let {lower, upper} = window;
    while (lower < upper) {
      const target = nextTarget(position, {lower, upper});
      const bound = this.program.probe(position.mine, position.theirs, position.filled, target);
      if (bound === STOPPED) break;
      if (bound >= target) lower = clamp(bound, lower, upper);
      else upper = clamp(bound, lower, upper);
    }
    return {lower, upper};
  }

  /** How good a move looks, as log odds, to a mover who hopes to score `hope`. It does not search. */
  appeal(position: Position, column: Move, hope: number): number {
    const next = after(position, column);
    if (isLost(next)) return Number.POSITIVE_INFINITY;
    return this.program.appeal(next.mine, next.theirs, next.filled, column - 1, hope) / WEIGHT_SCALE ** 2;
  }

  /** The move-ordering network's inputs for this move. Empty if the position's result is known without a search. */
  features(position: Position, column: Move, hope: number): Uint16Array {
    const {mine, theirs, filled} = after(position, column);
    const length = this.program.features(mine, theirs, filled, hope, this.#featureList.byteOffset);
    return this.#featureList.slice(0, length);
  }
}
