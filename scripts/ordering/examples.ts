import {pickOne, type Random} from '../../source/core/random.ts';
import {Engine, layoutOf, type SharedSolver} from '../../source/games/connect4/solver/engine.ts';
import {after, isLost, openColumns, type Position, positionOf} from '../../source/games/connect4/solver/position.ts';
import {anyScore, isExact} from '../../source/games/connect4/solver/scores.ts';
import type {Move} from '../../source/games/rules.ts';

/** A choice that a search had to make, with what each move would have cost it in nodes. */
export type Example = readonly {readonly features: Uint16Array; readonly cost: number}[];

const MOST_NODES_FOR_A_START = 30_000;
const MOST_NODES_FOR_RETRACING = 200_000;
const MOST_EXAMPLES_FROM_A_START = 60;

/** A move that takes this many times longer than the search's own choice is not worth finishing. */
const PATIENCE = 3;

/** A move that fails costs its own search, and then this many of the one that works. */
const FAILURE_PENALTY = 2;

const horizonOf = ({empties}: Position, target: number): number => empties + 2 - 2 * Math.max(target, 1 - target);

function randomPosition(random: Random): Position {
  let position = positionOf({size: random() < 0.6 ? '7x7' : '7x6', moves: []});
  for (let left = 5 + random() * 17; left > 0; left--) {
    const central = 1 + Math.floor(random() * 4) + Math.floor(random() * 4);
    const columns = openColumns(position);
    position = after(position, random() < 0.3 && columns.includes(central) ? central : pickOne(columns, random));
    if (isLost(position)) return randomPosition(random);
  }
  return position;
}

/**
 * Retraces the top of real searches and measures every choice at some depth. Costs are taken with the table as the
 * search had it: a move that leads where the search has already been is cheap, and learning that is most of the gain.
 */
export class Collector {
  readonly #engine: Engine;
  readonly #tables: Uint8Array;
  readonly #snapshot: Uint8Array;
  readonly #featureList: Uint16Array;
  #examples: Example[] = [];
  #nodeLimit = 0;

  constructor(solver: SharedSolver) {
    this.#engine = new Engine(solver);
    this.#tables = new Uint8Array(solver.memory.buffer, layoutOf(solver).smallTable);
    // The search's stack never reaches the end of the scratch space.
    this.#featureList = new Uint16Array(solver.memory.buffer, this.#tables.byteOffset - 1024);
    this.#snapshot = new Uint8Array(this.#tables.length);
  }

  fromRandomStart(random: Random): Example[] {
    const start = randomPosition(random);
    const bounds = this.#engine.narrow(start, anyScore(start), MOST_NODES_FOR_A_START);
    this.#examples = [];
    this.#tables.fill(0);
    // The searches that cost most are those for the true score and for one more.
    const target = random() < 0.5 ? bounds.lower : bounds.upper + 1;
    this.#nodeLimit = this.#engine.nodes + MOST_NODES_FOR_RETRACING;
    this.#retrace(start, target, 9 + Math.floor(random() * random() * 16));
    return this.#examples;
  }

  #retrace(position: Position, target: number, horizon: number): boolean {
    const enough = this.#examples.length >= MOST_EXAMPLES_FROM_A_START || this.#engine.nodes > this.#nodeLimit;
    if (enough || isLost(position)) return false;
    const known = this.#reaches(position, target, 0);
    if (known !== undefined) return known;
    if (horizonOf(position, target) <= horizon) return this.#measure(position, target);
    return openColumns(position)
      .map((column) => ({column, appeal: this.#engine.appeals(position, [column], target)[0] ?? 0}))
      .sort((one, other) => other.appeal - one.appeal)
      .some(({column}) => !this.#retrace(after(position, column), 1 - target, horizon));
  }

  #reaches(position: Position, target: number, nodes?: number): boolean | undefined {
    const bounds = this.#engine.narrow(position, {lower: target - 1, upper: target}, nodes);
    return isExact(bounds) ? bounds.lower === target : undefined;
  }

  /** The move-ordering network's inputs for this move. Empty if the position's result is known without a search. */
  #features(position: Position, column: Move, hope: number): Uint16Array {
    const {mine, theirs, filled} = after(position, column);
    const length = this.#engine.program.features(mine, theirs, filled, hope, this.#featureList.byteOffset);
    return this.#featureList.slice(0, length);
  }

  #measure(position: Position, target: number): boolean {
    this.#snapshot.set(this.#tables);
    const before = this.#engine.nodes;
    if (!this.#reaches(position, target)) return false;
    const usual = this.#engine.nodes - before;
    const choices = openColumns(position)
      .map((column) => ({column, features: this.#features(position, column, target)}))
      .filter(({features}) => features.length > 0);
    if (usual < 2 || choices.length < 2) return true;

    this.#examples.push(
      choices.map(({column, features}) => ({features, cost: this.#costOf(position, column, target, usual)})),
    );
    this.#tables.set(this.#snapshot);
    return this.#reaches(position, target) === true;
  }

  #costOf(position: Position, column: Move, target: number, usual: number): number {
    this.#tables.set(this.#snapshot);
    const before = this.#engine.nodes;
    const works = this.#reaches(after(position, column), 1 - target, PATIENCE * usual + 4) === false;
    return this.#engine.nodes - before + 2 + (works ? 0 : FAILURE_PENALTY * usual);
  }
}
