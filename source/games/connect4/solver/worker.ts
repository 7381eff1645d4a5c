// The entry point of each of the pool's threads. The build bundles it on its own.

import {parentPort, workerData} from 'node:worker_threads';
import {Engine} from './engine.ts';
import type {SharedSolver} from './memory.ts';
import {type Task, workOn} from './task.ts';

const {solver, thread}: {solver: SharedSolver; thread: number} = workerData;
const engine = new Engine(solver, thread);

parentPort?.on('message', ({task, nodes}: {task: Task; nodes: number}) => {
  parentPort?.postMessage(workOn(engine, task, nodes));
});
