import type {Position} from './position.ts';
import type {Bounds} from './scores.ts';
import type {Task} from './task.ts';

/**
 * The two questions that everything else is built from. Neither answer depends on what the table holds, on timing or on
 * the number of threads, which is what makes seeded games repeatable.
 */
export interface Searcher {
  /** The position's score, or the end of `window` that is nearest to it. The game must not have been won. */
  score(position: Position, window: Bounds): Promise<number>;
  /** How good each open column looks, as log odds, to a mover who hopes to score `hope`. */
  appeals(position: Position, hope: number): Promise<readonly number[]>;
}

export const searcherFrom = (run: (task: Task) => Promise<readonly number[]>): Searcher => ({
  score: async (position, window) => (await run({kind: 'score', position, window}))[0] ?? Number.NaN,
  appeals: (position, hope) => run({kind: 'appeals', position, hope}),
});
