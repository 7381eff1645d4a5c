import {Engine, layoutOf, loadSolver} from '../../source/games/connect4/solver/engine.ts';
import {type Searcher, searcherFrom, workOn} from '../../source/games/connect4/solver/searcher.ts';

class TooDear extends Error {}

export type ColdStart = <Answer>(work: (searcher: Searcher) => Promise<Answer>) => Promise<Answer | undefined>;

/** Does some work with an empty table, as a game at worst would, and gives up if it takes more than `nodes`. */
export async function coldStart(nodes: number, tableMegabytes = 2): Promise<ColdStart> {
  const solver = await loadSolver({threads: 1, tableMegabytes});
  const engine = new Engine(solver);
  return async (work) => {
    new Uint8Array(solver.memory.buffer).fill(0, layoutOf(solver).smallTable);
    const before = engine.nodes;
    const searcher = searcherFrom(async (task) => {
      const progress = workOn(engine, task, nodes - (engine.nodes - before));
      if ('rest' in progress) throw new TooDear();
      return progress.answer;
    });
    try {
      return await work(searcher);
    } catch (error) {
      if (error instanceof TooDear) return undefined;
      throw error;
    }
  };
}
