import {clamp} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import {LAYOUT, type SharedSolver} from './memory.ts';
import {after, isLost, type Position} from './position.ts';
import {type Bounds, scoreForWinIn} from './scores.ts';
import {type VisibleProgram, VisibleSearch} from './visible.ts';

/** See assembly/index.ts. */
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

/** Both layers of the network are scaled by this, to make whole numbers. */
export const WEIGHT_SCALE = 256;

/** On a board this empty, looking for a win a few turns away costs next to nothing beside finding who wins at all. */
const OPEN_BOARD = 28;
const FEW_TURNS = 6;

function nextTarget(position: Position, {lower, upper}: Bounds): number {
  const quickWin = scoreForWinIn(position, FEW_TURNS);
  const targets = position.empties >= OPEN_BOARD ? [quickWin, 1 - quickWin, 1, 0] : [1, 0];
  return targets.find((target) => lower < target && target <= upper) ?? ((lower + upper) >> 1) + 1;
}

/** One thread's solver. Its searches block, so the game reaches it only through the pool. */
export class Engine {
  readonly visible: VisibleSearch;
  readonly #program: Program;
  readonly #memory: WebAssembly.Memory;
  readonly #featureList: number;

  constructor({program, memory, threads, tableMegabytes}: SharedSolver, thread = 0) {
    this.#memory = memory;
    this.#featureList = LAYOUT.smallTable(thread) - 1024;
    this.#program = new WebAssembly.Instance(program, {env: {memory}}).exports as Program;
    this.#program.placeMemory(LAYOUT.scratch(thread), LAYOUT.stopFlag(thread), LAYOUT.weights, LAYOUT.marks);
    this.#program.placeHistory(LAYOUT.history(thread));
    this.#program.placePlanTables(LAYOUT.plans(thread));
    this.visible = new VisibleSearch(this.#program);
    const tableBytes = tableMegabytes * 2 ** 20;
    this.#program.placeTables(
      LAYOUT.largeTable(threads),
      tableBytes,
      LAYOUT.smallTable(thread),
      LAYOUT.smallTableBytes,
    );
  }

  get nodes(): number {
    return this.#program.nodesSearched();
  }

  /**
   * Narrows `window` towards the position's score, or towards whichever end of it is nearest to the score. The result
   * is exact unless the search was stopped or ran out of nodes, and can then be passed back to carry on.
   */
  narrow(position: Position, window: Bounds, nodes = Number.MAX_SAFE_INTEGER): Bounds {
    this.#program.allowNodes(nodes);
    let {lower, upper} = window;
    while (lower < upper) {
      const target = nextTarget(position, {lower, upper});
      const bound = this.#program.probe(position.mine, position.theirs, position.filled, target);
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
    return this.#program.appeal(next.mine, next.theirs, next.filled, column - 1, hope) / WEIGHT_SCALE ** 2;
  }

  /** The network's inputs for `appeal`. There are none when the rules settle the position without it. */
  features(position: Position, column: Move, hope: number): Uint16Array {
    const {mine, theirs, filled} = after(position, column);
    const length = this.#program.features(mine, theirs, filled, hope, this.#featureList);
    return new Uint16Array(this.#memory.buffer, this.#featureList, length).slice();
  }
}
