import type {Rate} from './limits.ts';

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

  get isFull(): boolean {
    return this.left >= this.#rate.burst;
  }

  /** Returns the milliseconds until it is out of debt. */
  spend(amount: number): number {
    this.#left = this.left - amount;
    return (Math.max(0, -this.#left) * 1000) / this.#rate.perSecond;
  }
}

const FIRST_SWEEP = 256;

/** An allowance for each address, or each login. Those that have recovered are forgotten. */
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

  /** By how many it is overdrawn. */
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
    for (const [each, {isFull}] of this.#buckets) if (isFull) this.#buckets.delete(each);
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#buckets.size);
  }
}
