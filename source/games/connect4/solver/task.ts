import type {Engine} from './engine.ts';
import {openColumns, type Position} from './position.ts';
import type {Bounds} from './scores.ts';

/** What the pool sends to a worker. */
export type Task =
  | {readonly kind: 'score'; readonly position: Position; readonly window: Bounds}
  | {readonly kind: 'appeals'; readonly position: Position; readonly hope: number};

/** The answer, or else what is left to do. */
export type Progress = {readonly answer: readonly number[]} | {readonly rest: Task};

export function workOn(engine: Engine, task: Task, nodes: number): Progress {
  if (task.kind === 'appeals')
    return {answer: openColumns(task.position).map((column) => engine.appeal(task.position, column, task.hope))};
  const window = engine.narrow(task.position, task.window, nodes);
  return window.lower < window.upper ? {rest: {...task, window}} : {answer: [window.lower]};
}
