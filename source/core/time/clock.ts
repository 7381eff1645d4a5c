import {count} from '../text/text.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/**
 * The clock for every deadline. It is monotonic, so setting the machine's date neither shortens nor stretches a
 * move, and its readings mean nothing outside this process. Vitest's fake timers control it.
 */
export const clock = {
  now: (): number => performance.now(),

  msUntil: (deadline: number): number => Math.max(0, deadline - clock.now()),

  /** Runs `action` after `ms`. Returns a function that cancels it. */
  after(ms: number, action: () => void): () => void {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

export const describeSeconds = (ms: number): string => count(Math.round(ms / 1000), 'second');

/** "2 days 23 hours", "5 hours" or "40 minutes". It rounds down, so it never promises time that is not there. */
export function describeTimeLeft(ms: number): string {
  const [days, hours] = [Math.floor(ms / DAY_MS), Math.floor((ms % DAY_MS) / HOUR_MS)];
  if (ms < MINUTE_MS) return 'under a minute';
  if (ms < HOUR_MS) return count(Math.floor(ms / MINUTE_MS), 'minute');
  return [days > 0 && count(days, 'day'), hours > 0 && count(hours, 'hour')].filter(Boolean).join(' ');
}
