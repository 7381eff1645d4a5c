import {Worker} from 'node:worker_threads';
import {assetPath} from '../../../core/assets.ts';
import {Failure, reasonFor} from '../../../core/result.ts';
import {ownerOf} from '../../../core/time/scheduling.ts';
import {Engine, loadSolver, type SharedSolver, type SolverSize, setStopFlag} from './engine.ts';
import {type Searcher, searcherFrom, type Task, type TaskResult, workOn} from './searcher.ts';

/** Most urgent first. */
const PURPOSES = ['move', 'hint', 'review'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A job runs in slices. The first takes a few milliseconds, and each later slice is twice as long as the last. */
const FIRST_SLICE_NODES = 8000;
const MOST_DOUBLINGS = 12;

const nodesFor = (slices: number): number => FIRST_SLICE_NODES * 2 ** slices;

interface PoolOptions extends SolverSize {
  /** Start each search on the calling thread, which is faster for easy positions but would freeze a game's screen. */
  readonly mayBlock?: boolean;
}

interface Job {
  task: Task;
  slices: number;
  readonly solver: SharedSolver;
  readonly purpose: Purpose;
  readonly owner?: string;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

interface Thread {
  readonly index: number;
  worker?: Worker;
  job?: Job;
  /** The worker has been told to stop its job, and will soon be free. */
  stopping: boolean;
}

/**
 * Sorts jobs by purpose, then gives every player one job before anyone has a second, then puts the cheapest first.
 * A job's cost is multiplied by its player's number of jobs, so that asking for more at once earns no more time.
 */
function byPriority(jobs: readonly Job[]): Job[] {
  const byOwner = new Map<string | Job, Job[]>();
  for (const job of jobs.toSorted((one, other) => one.slices - other.slices)) {
    const key = job.owner === undefined ? job : `${job.purpose} ${job.owner}`;
    byOwner.set(key, [...(byOwner.get(key) ?? []), job]);
  }
  const urgencyOf = ({job}: {job: Job}): number => PURPOSES.indexOf(job.purpose);
  return [...byOwner.values()]
    .flatMap((own) => own.map((job, place) => ({job, place, cost: own.length * nodesFor(job.slices)})))
    .sort((one, other) => urgencyOf(one) - urgencyOf(other) || one.place - other.place || one.cost - other.cost)
    .map(({job}) => job);
}

/**
 * Shares a few worker threads and one table among any number of searches. A job interrupts any job of lower priority,
 * which loses little because its work so far is in the table.
 */
export class Pool {
  readonly #options: PoolOptions;
  readonly #threads: readonly Thread[];
  /** Waiting or running, oldest first. */
  readonly #jobs = new Set<Job>();
  #loading?: Promise<SharedSolver>;
  #ownEngine?: Engine;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#threads = Array.from({length: options.threads}, (_, index) => ({index, stopping: false}));
  }

  /** A search rejects with the signal's reason if the signal aborts, or with a Failure if the solver cannot run. */
  searcher(purpose: Purpose, signal?: AbortSignal): Searcher {
    return searcherFrom(async (task) => {
      const solver = await this.#load();
      signal?.throwIfAborted();
      if (!this.#options.mayBlock) return this.#queue({task, slices: 0, solver, purpose}, signal);
      this.#ownEngine ??= new Engine(solver, this.#threads.length);
      const result = workOn(this.#ownEngine, task, nodesFor(1));
      return 'answer' in result ? result.answer : this.#queue({task: result.rest, slices: 4, solver, purpose}, signal);
    });
  }

  #load(): Promise<SharedSolver> {
    const {threads, tableMegabytes, mayBlock} = this.#options;
    this.#loading ??= loadSolver({threads: mayBlock ? threads + 1 : threads, tableMegabytes}).catch((error) => {
      this.#loading = undefined;
      const cause = error instanceof RangeError ? 'there is not enough memory' : reasonFor(error);
      throw new Failure(`The solver could not start: ${cause}.`);
    });
    return this.#loading;
  }

  #queue(request: Pick<Job, 'task' | 'slices' | 'solver' | 'purpose'>, signal?: AbortSignal): Promise<unknown> {
    let abort = (): void => {};
    return new Promise<unknown>((resolve, reject) => {
      const job = {...request, owner: ownerOf(signal), resolve, reject};
      abort = () => {
        this.#drop(job);
        reject(signal?.reason);
        this.#schedule();
      };
      signal?.addEventListener('abort', abort);
      this.#jobs.add(job);
      this.#schedule();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  #drop(job: Job): void {
    this.#jobs.delete(job);
    for (const thread of this.#threads) if (thread.job === job) this.#stop(thread);
  }

  #stop(thread: Thread): void {
    thread.stopping = true;
    if (thread.job) setStopFlag(thread.job.solver, thread.index, true);
  }

  /** The jobs that should be running. Each thread takes the next job by priority, and spare threads help a slow job. */
  #wanted(): Job[] {
    const first = byPriority([...this.#jobs]).slice(0, this.#threads.length);
    const long = first.find((job) => job.slices > 0);
    return long ? this.#threads.map(({index}) => first[index] ?? long) : first;
  }

  #schedule(): void {
    const unstarted = this.#wanted();
    const unwanted: Thread[] = [];
    for (const thread of this.#threads) {
      if (!thread.job || thread.stopping) continue;
      if (unstarted.includes(thread.job)) unstarted.splice(unstarted.indexOf(thread.job), 1);
      else unwanted.push(thread);
    }
    for (const thread of this.#threads) {
      const job = thread.job ? undefined : unstarted.shift();
      if (job) this.#start(thread, job);
    }
    const soonFree = this.#threads.filter((thread) => thread.stopping).length;
    for (const thread of unwanted.slice(0, Math.max(0, unstarted.length - soonFree))) this.#stop(thread);
  }

  #start(thread: Thread, job: Job): void {
    thread.job = job;
    setStopFlag(job.solver, thread.index, false);
    try {
      thread.worker ??= this.#spawn(thread, job.solver);
    } catch (error) {
      return queueMicrotask(() => this.#onExit(thread, reasonFor(error)));
    }
    thread.worker.ref();
    thread.worker.postMessage({task: job.task, nodes: nodesFor(job.slices)});
  }

  #spawn(thread: Thread, solver: SharedSolver): Worker {
    const worker = new Worker(assetPath('connect4/worker.cjs'), {
      workerData: {solver, thread: thread.index},
      execArgv: [],
      // Without the environment, a worker skips start-up work such as NODE_OPTIONS' preloads.
      env: {},
      resourceLimits: {maxYoungGenerationSizeMb: 2},
    });
    let cause = 'its thread ended';
    worker.on('message', (result: TaskResult) => this.#onResult(thread, result));
    worker.on('error', (error) => {
      cause = reasonFor(error);
    });
    worker.on('exit', () => this.#onExit(thread, cause));
    return worker;
  }

  /** Frees a thread whose worker has answered or ended. Gives its job, unless that job was dropped meanwhile. */
  #release(thread: Thread): Job | undefined {
    const {job} = thread;
    thread.job = undefined;
    thread.stopping = false;
    // An idle worker must not keep the process alive.
    thread.worker?.unref();
    return job && this.#jobs.has(job) ? job : undefined;
  }

  #onResult(thread: Thread, result: TaskResult): void {
    const wasInterrupted = thread.stopping;
    const job = this.#release(thread);
    if (job && 'answer' in result) {
      this.#drop(job);
      job.resolve(result.answer);
    } else if (job && 'rest' in result) {
      job.task = result.rest;
      if (!wasInterrupted) {
        // The job has used up its slice, so it goes to the back of the queue for a longer slice.
        job.slices = Math.min(job.slices + 1, MOST_DOUBLINGS);
        this.#jobs.delete(job);
        this.#jobs.add(job);
      }
    }
    this.#schedule();
  }

  #onExit(thread: Thread, cause: string): void {
    thread.worker = undefined;
    const job = this.#release(thread);
    if (job) this.#drop(job);
    job?.reject(new Failure(`The solver stopped: ${cause.split('\n')[0]}.`));
    this.#schedule();
  }
}
