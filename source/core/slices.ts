import {setImmediate} from 'node:timers/promises';

/** Work that says with `yield` wherever it could stop for a moment. */
export type Work<Value> = Generator<void, Value, void>;

/** About what a key costs, so that nobody can feel the wait. */
const SLICE_MS = 3;

export function atOnce<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Lets keys, and everyone else on a server, go first every few milliseconds. */
export async function inSlices<Value>(work: Work<Value>, signal?: AbortSignal): Promise<Value> {
  for (let since = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    signal?.throwIfAborted();
    since = performance.now();
  }
}
