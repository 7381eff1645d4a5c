import {readFile} from 'node:fs/promises';
import {assetPath} from '../../../core/assets.ts';

const KB = 1024;
const PAGE = 64 * KB;

/** Where each part lies in the one memory that all of a solver's threads share. */
export const LAYOUT = {
  /** A cache line for each thread, of which there is room for 256. */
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

/** All that a thread needs in order to search. It can be sent to a worker. */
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

/** While it is raised, that thread's search stops within a few hundred nodes. */
export function setStopFlag({memory}: SharedSolver, thread: number, raised: boolean): void {
  Atomics.store(new Int32Array(memory.buffer, LAYOUT.stopFlag(thread), 1), 0, Number(raised));
}
