import {readFile} from 'node:fs/promises';
import {assetPath} from '../../../core/assets.ts';
import {clamp} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import {after, isLost, type Position} from './position.ts';
import {type Bounds, scoreForWinIn} from './scores.ts';

const KB = 1024;
const PAGE = 64 * KB;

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

const scratchOf = (thread: number): number => PAGE + thread * 1600 * KB;

/** A thread's byte addresses in the memory that all of a solver's threads share. assembly/layout.ts imports them. */
export const layoutOf = ({threads, tableMegabytes}: SolverSize, thread = 0) => ({
  /** Each thread's flag has a cache line to itself. There is room for 256 threads. */
  stopFlag: 64 * thread,
  marks: 16 * KB,
  weights: 32 * KB,
  scratch: scratchOf(thread),
  smallTable: scratchOf(thread) + PAGE,
  smallTableBytes: 256 * KB,
  history: scratchOf(thread) + PAGE + 256 * KB,
  planTables: scratchOf(thread) + 512 * KB,
  largeTable: scratchOf(threads),
  largeTableBytes: tableMegabytes * KB * KB,
});

export async function loadSolver(size: SolverSize): Promise<SharedSolver> {
  const read = (name: string): Promise<Buffer> => readFile(assetPath(`connect4/${name}`));
  const [code, weights] = await Promise.all([read('solver.wasm'), read('ordering.bin')]);
  const layout = layoutOf(size);
  const pages = (layout.largeTable + layout.largeTableBytes) / PAGE;
  const memory = new WebAssembly.Memory({initial: pages, maximum: pages, shared: true});
  new Uint8Array(memory.buffer).set(weights, layout.weights);
  return {...size, memory, program: await WebAssembly.compile(code)};
}

/** A thread whose flag is raised stops its search within a few hundred nodes. */
export function setStopFlag(solver: SharedSolver, thread: number, raised: boolean): void {
  Atomics.store(new Int32Array(solver.memory.buffer, layoutOf(solver, thread).stopFlag, 1), 0, Number(raised));
}

/** The WebAssembly module's exports, which assembly/index.ts and assembly/visible.ts describe. */
export interface Program {
  allowNodes(count: number): void;
  nodesSearched(): number;
  probe(mine: bigint, theirs: bigint, filled: bigint, target: number): number;
  appeal(mine: bigint, theirs: bigint, filled: bigint, column: number, hope: number): number;
  features(mine: bigint, theirs: bigint, filled: bigint, hope: number, list: number): number;
  tacticFrom(mine: bigint, theirs: bigint, filled: bigint, column: number): number;
  choosePlan(pick: number, leave: number, prefer: number, rows: number): void;
  forgetRefutations(): void;
  tryPlan(mine: bigint, theirs: bigint, filled: bigint, column: number, limit: number): number;
  plannedCells(mine: bigint, theirs: bigint, filled: bigint, last: number): bigint;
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

  constructor(solver: SharedSolver, thread = 0) {
    const imports = {env: {memory: solver.memory}, layout: layoutOf(solver, thread)};
    this.program = new WebAssembly.Instance(solver.program, imports).exports as Program;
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

  /** How good each move looks, as log odds, to a mover who hopes to score `hope`. It does not search. */
  appeals(position: Position, columns: readonly Move[], hope: number): number[] {
    return columns.map((column) => {
      const next = after(position, column);
      if (isLost(next)) return Number.POSITIVE_INFINITY;
      return this.program.appeal(next.mine, next.theirs, next.filled, column - 1, hope) / WEIGHT_SCALE ** 2;
    });
  }
}
