import type {Move} from '../../rules.ts';
import type {Engine} from './engine.ts';
import {openColumns, type Position} from './position.ts';
import type {Bounds} from './scores.ts';
import {findPlan, findTactics, type MoveTactics, type Plan, type PlanRule, plannedColumns} from './visible.ts';

/**
 * What the solver can be asked about a position whose game has not been won. No answer depends on what the table
 * holds, on timing or on the number of threads, which is what makes seeded games repeatable.
 */
export interface Searcher {
  /** The position's score, or the end of `window` that is nearest to that score. */
  score(position: Position, window: Bounds): Promise<number>;
  /** How good each open column looks, as log odds, to a mover who hopes to score `hope`. */
  appeals(position: Position, hope: number): Promise<readonly number[]>;
  /** The win that each open column starts or allows, the middle column first. */
  tactics(position: Position): Promise<readonly MoveTactics[]>;
  /** The simplest plan that holds, among the plans that start with one of `firstMoves`. */
  plan(position: Position, firstMoves: readonly Move[]): Promise<Plan | undefined>;
  /** The columns that a plan allows after the opponent has played `last`. None if there is a short forcing win. */
  planned(position: Position, rule: PlanRule, last: Move): Promise<readonly Move[]>;
}

/** A call of a `Searcher` method, as data that can be sent to a worker thread. */
export type Task = {readonly position: Position} & (
  | {readonly kind: 'score'; readonly window: Bounds}
  | {readonly kind: 'appeals'; readonly hope: number}
  | {readonly kind: 'tactics'}
  | {readonly kind: 'plan'; readonly firstMoves: readonly Move[]}
  | {readonly kind: 'planned'; readonly rule: PlanRule; readonly last: Move}
);

/** A task's answer, or the work that is left. Only a `score` task is slow enough to be done in parts. */
export type TaskResult = {readonly answer: unknown} | {readonly rest: Task};

export function searcherFrom(run: (task: Task) => Promise<unknown>): Searcher {
  const ask = <Answer>(task: Task): Promise<Answer> => run(task) as Promise<Answer>;
  return {
    score: (position, window) => ask({kind: 'score', position, window}),
    appeals: (position, hope) => ask({kind: 'appeals', position, hope}),
    tactics: (position) => ask({kind: 'tactics', position}),
    plan: (position, firstMoves) => ask({kind: 'plan', position, firstMoves}),
    planned: (position, rule, last) => ask({kind: 'planned', position, rule, last}),
  };
}

export function workOn(engine: Engine, task: Task, nodes: number): TaskResult {
  const {position} = task;
  switch (task.kind) {
    case 'appeals':
      return {answer: openColumns(position).map((column) => engine.appeal(position, column, task.hope))};
    case 'tactics':
      return {answer: findTactics(engine.program, position)};
    case 'plan':
      return {answer: findPlan(engine.program, position, task.firstMoves)};
    case 'planned':
      return {answer: plannedColumns(engine.program, position, task.rule, task.last)};
    case 'score': {
      const window = engine.narrow(position, task.window, nodes);
      return window.lower < window.upper ? {rest: {...task, window}} : {answer: window.lower};
    }
  }
}
