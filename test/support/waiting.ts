import {syncBuiltinESMExports} from 'node:module';
import timers from 'node:timers/promises';
import {expect, onTestFinished, vi} from 'vitest';

const PATIENCE_MS = 60_000;

// Taken before any test fakes them.
const {setTimeout, clearTimeout} = globalThis;
const realDelay = timers.setTimeout;

/** Waits for text without polling. Whoever changes what `read` gives must call `changed`. */
export function watchText(read) {
  const waiting = new Set();
  const shows = (wanted) =>
    new Promise((resolve) => {
      const finish = (isFound) => {
        waiting.delete(check);
        clearTimeout(timer);
        resolve(isFound);
      };
      const check = () => (typeof wanted === 'string' ? read().includes(wanted) : wanted.test(read())) && finish(true);
      const timer = setTimeout(finish, PATIENCE_MS, false);
      waiting.add(check);
      check();
    });
  return {
    changed() {
      for (const check of waiting) check();
    },
    /** Resolves once the text has this in it, or matches this pattern. */
    async shows(wanted) {
      if (!(await shows(wanted))) expect(read()).toMatch(wanted);
    },
  };
}

/** All that some streams have given so far, and a way to wait for more. */
export function collect(...streams) {
  let text = '';
  const {changed, shows} = watchText(() => text);
  const add = (more) => {
    text += more;
    changed();
  };
  for (const stream of streams) stream.setEncoding('utf8').on('data', add);
  return {add, shows, text: () => text};
}

const STEP_MS = 100;

/**
 * Until the test ends, time moves on only as the event loop turns, so a busy machine cannot run out a time limit.
 * Returns a function that skips ahead, in steps between which sockets are served.
 */
export function controlTime() {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'];
  timers.setTimeout = (ms, value) => new Promise((resolve) => globalThis.setTimeout(resolve, ms, value));
  syncBuiltinESMExports();
  vi.useFakeTimers({toFake, shouldAdvanceTime: true, advanceTimeDelta: 5});
  // Vitest's own stand-in for `performance` cannot say how busy the event loop is.
  const offset = performance.now() - Date.now();
  performance.now = () => Date.now() + offset;
  onTestFinished(() => {
    delete performance.now;
    vi.useRealTimers();
    timers.setTimeout = realDelay;
    syncBuiltinESMExports();
  });
  return async (ms) => {
    for (let skipped = 0; skipped < ms; skipped += STEP_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      vi.advanceTimersByTime(STEP_MS);
    }
  };
}
