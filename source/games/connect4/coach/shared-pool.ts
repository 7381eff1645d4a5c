import {availableParallelism} from 'node:os';
import {clamp} from '../../../core/lists.ts';
import {Analyst} from '../solver/analyst.ts';
import {loadBook} from '../solver/book.ts';
import {Pool, type Purpose} from '../solver/pool.ts';

/** Every game in this process thinks here, so threads and memory stay bounded however many a server hosts. */
export const sharedPool = new Pool({threads: clamp(availableParallelism(), 1, 3), tableMegabytes: 16});

/** Its searches wait behind those with a more urgent purpose, and stop when the signal aborts. */
export const analystFor = async (pool: Pool, purpose: Purpose, signal: AbortSignal): Promise<Analyst> =>
  new Analyst(pool.searcher(purpose, signal), await loadBook());
