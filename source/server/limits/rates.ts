import {clock} from '../../core/time/clock.ts';
import {BOT_WORK_RATE, type Rate} from './limits.ts';

/** A token bucket. It can be overdrawn, and then takes that much longer to recover. */
export class TokenBucket {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get left(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) * this.#rate.perSecond) / 1000;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    this.#countedAt = now;
    return this.#left;
  }

  /** Returns the milliseconds until the bucket is no longer overdrawn. */
  spend(amount: number): number {
    this.#left = this.left - amount;
    return (Math.max(0, -this.#left) * 1000) / this.#rate.perSecond;
  }
}

const FIRST_SWEEP = 256;

/** A token bucket for each address or login. Full buckets are deleted now and then, to bound memory. */
export class TokenBuckets {
  readonly #rate: Rate;
  readonly #buckets = new Map<string, TokenBucket>();
  #sweepAt = FIRST_SWEEP;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  has(key: string): boolean {
    return (this.#buckets.get(key)?.left ?? this.#rate.burst) >= 1;
  }

  debt(key: string): number {
    return Math.max(0, Math.ceil(-(this.#buckets.get(key)?.left ?? 0)));
  }

  refill(key: string): void {
    this.#buckets.delete(key);
  }

  spend(key: string): void {
    const bucket = this.#buckets.get(key) ?? new TokenBucket(this.#rate);
    bucket.spend(1);
    this.#buckets.set(key, bucket);
    if (this.#buckets.size < this.#sweepAt) return;
    for (const [each, {left}] of this.#buckets) if (left >= this.#rate.burst) this.#buckets.delete(each);
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#buckets.size);
  }
}

const SAMPLE_MS = 250;
/** When the server is busy for more than this share of its time, bots are slowed, by up to `MOST_SLOWING` times. */
const COMFORTABLE = 0.3;
const MOST_SLOWING = 20;

/** Makes a function that returns the share of time, since its last call, for which this thread was busy. */
function busyShare(): () => number {
  let before = performance.eventLoopUtilization();
  return () => {
    const {utilization} = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    return utilization || 0;
  };
}

/**
 * Paces all the bots together, and slows them while people are on a busy server. The function that it returns books
 * a number of moves, and gives the milliseconds to wait before making them.
 */
export function botPacer(hasPeople: () => boolean, measure = busyShare()): (moves: number) => number {
  const bucket = new TokenBucket(BOT_WORK_RATE);
  let sampledAt = Number.NEGATIVE_INFINITY;
  let slowing = 1;
  return (moves) => {
    if (clock.now() - sampledAt >= SAMPLE_MS) {
      const strain = Math.max(0, measure() - COMFORTABLE) / (1 - COMFORTABLE);
      slowing = hasPeople() ? 1 + (MOST_SLOWING - 1) * strain : 1;
      sampledAt = clock.now();
    }
    return bucket.spend(moves * slowing);
  };
}
