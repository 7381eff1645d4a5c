import type {Work} from '../../source/core/time/scheduling.ts';

/** Runs a pausable computation with no pauses. */
export function runToEnd<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
