import {availableParallelism} from 'node:os';
import {clamp} from '../../../core/lists.ts';
import {Pool} from '../solver/pool.ts';

/** Every game in this process thinks here, so threads and memory stay bounded however many a server hosts. */
export const sharedPool = new Pool({threads: clamp(availableParallelism(), 1, 3), tableMegabytes: 16});
