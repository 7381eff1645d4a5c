const SAMPLE_MS = 250;
const MOST_IN_USE = 0.5;

let sample = performance.eventLoopUtilization();
let overloaded = false;

/** Whether the event loop has been more than half busy lately. It is sampled on demand, so an idle process needs no timer. */
export function isOverloaded(): boolean {
  const now = performance.eventLoopUtilization();
  const since = performance.eventLoopUtilization(now, sample);
  if (since.active + since.idle >= SAMPLE_MS) {
    overloaded = since.utilization > MOST_IN_USE;
    sample = now;
  }
  return overloaded;
}
