import type {Move} from '../../rules.ts';
import type {Engine} from './engine.ts';
import {openColumns, type Position} from './position.ts';
import type {Bounds} from './scores.ts';
import type {Rule} from './visible.ts';

/** What the pool sends to a worker: a call of the `Searcher` method of the same name. */
export type Task = {readonly position: Position} & (
  | {readonly kind: 'score'; readonly window: Bounds}
  | {readonly kind: 'appeals'; readonly hope: number}
  | {readonly kind: 'tactics'}
  | {readonly kind: 'plan'; readonly firstMoves: readonly Move[]}
  | {readonly kind: 'planned'; readonly rule: Rule; readonly last: Move}
);

/** The answer, or else what is left to do. Only a score can take long enough to be worked on in parts. */
export type Progress = {readonly answer: unknown} | {readonly rest: Task};

export function workOn(engine: Engine, task: Task, nodes: number): Progress {
  const {position} = task;
  switch (task.kind) {
    case 'appeals':
      return {answer: openColumns(position).map((column) => engine.appeal(position, column, task.hope))};
    case 'tactics':
      return {answer: engine.visible.tactics(position)};
    case 'plan':
      return {answer: engine.visible.plan(position, task.firstMoves)};
    case 'planned':
      return {answer: engine.visible.planned(position, task.rule, task.last)};
    case 'score': {
      const window = engine.narrow(position, task.window, nodes);
      return window.lower < window.upper ? {rest: {...task, window}} : {answer: window.lower};
    }
  }
}
