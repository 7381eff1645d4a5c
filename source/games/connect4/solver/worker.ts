// The entry point of each of the pool's threads. The build bundles it on its own.

import {parentPort, workerData} from 'node:worker_threads';
import {Engine, type SharedSolver} from './engine.ts';
import {type Task, workOn} from './searcher.ts';

const {solver, thread}: {solver: SharedSolver; thread: number} = workerData;
const engine = new Engine(solver, thread);

parentPort?.on('message', ({task, nodes}: {task: Task; nodes: number}) => {
  parentPort?.postMessage(workOn(engine, task, nodes));
});
