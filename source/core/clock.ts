/**
 * What every deadline is timed by. It is monotonic, so setting the machine's date neither shortens nor stretches a
 * move, and its readings mean nothing outside this process. Vitest's fake timers control it.
 */
export const clock = {
  now: (): number => performance.now(),

  msUntil: (deadline: number): number => Math.max(0, deadline - clock.now()),

  /** Returns the function that calls it off. */
  after(ms: number, action: () => void): () => void {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};
