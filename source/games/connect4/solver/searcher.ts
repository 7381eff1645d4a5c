import type {Move} from '../../rules.ts';
import type {Position} from './position.ts';
import type {Bounds} from './scores.ts';
import type {Task} from './task.ts';
import type {MoveTactics, Plan, Rule} from './visible.ts';

/**
 * The questions that everything else is built from. No answer depends on what the table holds, on timing or on the
 * number of threads, which is what makes seeded games repeatable. The game must not have been won.
 */
export interface Searcher {
  /** The position's score, or the end of `window` that is nearest to it. */
  score(position: Position, window: Bounds): Promise<number>;
  /** How good each open column looks, as log odds, to a mover who hopes to score `hope`. */
  appeals(position: Position, hope: number): Promise<readonly number[]>;
  /** These three are `VisibleSearch`'s. */
  tactics(position: Position): Promise<readonly MoveTactics[]>;
  plan(position: Position, firstMoves: readonly Move[]): Promise<Plan | undefined>;
  planned(position: Position, rule: Rule, last: Move): Promise<readonly Move[]>;
}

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
