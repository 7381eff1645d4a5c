import type {Move} from '../../rules.ts';
import type {Engine} from './engine.ts';
import type {Position} from './position.ts';
import type {Bounds} from './scores.ts';
import {findPlan, findTactics, type MoveTactics, type Plan, type PlanRule, plannedColumns} from './visible.ts';

/**
 * What the solver can be asked about a position whose game has not been won. No answer depends on what the table
 * holds, on timing or on the number of threads, which is what makes seeded games repeatable.
 */
export interface Searcher {
  /** The position's score, or the end of `window` that is nearest to that score. */
  score(position: Position, window: Bounds): Promise<number>;
  /** How good each of these columns looks, as log odds, to a mover who hopes to score `hope`. */
  appeals(position: Position, columns: readonly Move[], hope: number): Promise<readonly number[]>;
  /** The win that each open column starts or allows, the middle column first. */
  tactics(position: Position): Promise<readonly MoveTactics[]>;
  /** The simplest plan that holds, among the plans that start with one of `firstMoves`. */
  plan(position: Position, firstMoves: readonly Move[]): Promise<Plan | undefined>;
  /** The columns that a plan allows after the opponent has played `last`. None if there is a short forcing win. */
  planned(position: Position, rule: PlanRule, last: Move): Promise<readonly Move[]>;
}

/** A call of a `Searcher` method, as data that can be sent to a worker thread. */
export type Task = {[Name in keyof Searcher]: {name: Name; args: Parameters<Searcher[Name]>}}[keyof Searcher];

/** A task's answer, or the work that is left. Only a `score` task is slow enough to be done in parts. */
export type TaskResult = {readonly answer: unknown} | {readonly rest: Task};

export function searcherFrom(run: (task: Task) => Promise<unknown>): Searcher {
  const ask = <Answer>(task: Task): Promise<Answer> => run(task) as Promise<Answer>;
  return {
    score: (...args) => ask({name: 'score', args}),
    appeals: (...args) => ask({name: 'appeals', args}),
    tactics: (...args) => ask({name: 'tactics', args}),
    plan: (...args) => ask({name: 'plan', args}),
    planned: (...args) => ask({name: 'planned', args}),
  };
}

export function workOn(engine: Engine, {name, args}: Task, nodes: number): TaskResult {
  if (name === 'appeals') return {answer: engine.appeals(...args)};
  if (name === 'tactics') return {answer: findTactics(engine.program, ...args)};
  if (name === 'plan') return {answer: findPlan(engine.program, ...args)};
  if (name === 'planned') return {answer: plannedColumns(engine.program, ...args)};
  const [position, window] = args;
  const left = engine.narrow(position, window, nodes);
  return left.lower < left.upper ? {rest: {name, args: [position, left]}} : {answer: left.lower};
}
