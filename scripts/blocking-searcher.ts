import {Engine} from '../source/games/connect4/solver/engine.ts';
import {loadSolver} from '../source/games/connect4/solver/memory.ts';
import {type Searcher, searcherFrom} from '../source/games/connect4/solver/searcher.ts';
import {workOn} from '../source/games/connect4/solver/task.ts';

/** Searches on this thread, which spares a script with many small questions the trip to a worker. */
export async function blockingSearcher(): Promise<Searcher> {
  const engine = new Engine(await loadSolver({threads: 1, tableMegabytes: 16}));
  return searcherFrom(async (task) => {
    const progress = workOn(engine, task, Number.MAX_SAFE_INTEGER);
    if ('rest' in progress) throw new Error('A search with no limit stopped short.');
    return progress.answer;
  });
}
