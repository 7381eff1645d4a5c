import {setImmediate as nextPass} from 'node:timers/promises';

/** A long computation, which yields wherever it can be paused. */
export type Work<Value> = Generator<void, Value, void>;

/** About as long as handling one key press takes, so that nobody can feel the wait. */
const SLICE_MS = 3;

/** Pauses the work every few milliseconds, so that key presses and other players on a server are not held up. */
export async function runWithPauses<Value>(work: Work<Value>, signal?: AbortSignal): Promise<Value> {
  for (let since = performance.now(); ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await nextPass();
    signal?.throwIfAborted();
    since = performance.now();
  }
}

const waiting: (() => void)[] = [];

function resumeNext(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeNext);
}

/** Long jobs await this between steps. Only one job resumes in each pass of the event loop, so input is read between. */
export function yieldToInput(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(resumeNext);
  });
}

const owners = new WeakMap<AbortSignal, string | undefined>();

/** Marks all the work done under this signal as one player's, so that the solver can be shared out by player. */
export function ownedBy(owner: string | undefined, signal: AbortSignal): AbortSignal {
  owners.set(signal, owner);
  return signal;
}

export const ownerOf = (signal?: AbortSignal): string | undefined => signal && owners.get(signal);

/**
 * Runs `action` after `ms`, once any input that has already arrived has been read: a busy process runs its timers before
 * it reads. Returns a function that cancels the action.
 */
export function afterSilence(ms: number, action: () => void): () => void {
  let immediate: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => (immediate = setImmediate(action)), ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
}
