const SAMPLE_MS = 250;
const MOST_IN_USE = 0.5;

let sample = performance.eventLoopUtilization();
let share = 0;

/** The share of time for which the event loop has been busy lately. It is sampled on demand, so that it needs no timer. */
export function busyShare(): number {
  const now = performance.eventLoopUtilization();
  const since = performance.eventLoopUtilization(now, sample);
  if (since.active + since.idle >= SAMPLE_MS) {
    share = since.utilization;
    sample = now;
  }
  return share;
}

export const isOverloaded = (): boolean => busyShare() > MOST_IN_USE;
