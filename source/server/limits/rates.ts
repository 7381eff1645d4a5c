import {busyShare} from '../../terminal/load.ts';
import {BOT_WORK_RATE, type Rate} from './limits.ts';

const FIRST_SWEEP = 256;

/**
 * A token bucket for each key, such as an address or a login, or just one bucket if no key is given. A bucket can be
 * overdrawn, and then takes that much longer to recover. Full buckets are deleted now and then, to bound memory.
 */
export class RateLimit {
  readonly #rate: Rate;
  readonly #buckets = new Map<string, {readonly left: number; readonly countedAt: number}>();
  #sweepAt = FIRST_SWEEP;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  has(key: string): boolean {
    return this.#left(key) >= 1;
  }

  debt(key: string): number {
    return Math.max(0, Math.ceil(-this.#left(key)));
  }

  refill(key: string): void {
    this.#buckets.delete(key);
  }

  /** Returns the milliseconds until the bucket is no longer overdrawn. */
  spend(amount: number, key = ''): number {
    const left = this.#left(key) - amount;
    this.#buckets.set(key, {left, countedAt: performance.now()});
    if (this.#buckets.size >= this.#sweepAt) {
      for (const each of this.#buckets.keys()) if (this.#left(each) >= this.#rate.burst) this.refill(each);
      this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#buckets.size);
    }
    return (Math.max(0, -left) * 1000) / this.#rate.perSecond;
  }

  #left(key: string): number {
    const {burst, perSecond} = this.#rate;
    const bucket = this.#buckets.get(key);
    return bucket ? Math.min(burst, bucket.left + ((performance.now() - bucket.countedAt) * perSecond) / 1000) : burst;
  }
}

/** When the server is busy for more than this share of its time, bots are slowed, by up to `MOST_SLOWING` times. */
const COMFORTABLE = 0.3;
const MOST_SLOWING = 20;

/**
 * Paces all the bots together, and slows them while people are on a busy server. The function that it returns books
 * a number of moves, and gives the milliseconds to wait before making them.
 */
export function botPacer(hasPeople: () => boolean, measure = busyShare): (moves: number) => number {
  const bucket = new RateLimit(BOT_WORK_RATE);
  return (moves) => {
    const strain = Math.max(0, measure() - COMFORTABLE) / (1 - COMFORTABLE);
    const slowing = hasPeople() ? 1 + (MOST_SLOWING - 1) * strain : 1;
    return bucket.spend(moves * slowing);
  };
}
