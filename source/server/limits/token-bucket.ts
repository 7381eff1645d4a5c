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

/** An allowance for each address. Those that have recovered are forgotten. */
export class TokenBuckets {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, TokenBucket>();
  #sweepAt = FIRST_SWEEP;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  has(address: string): boolean {
    return (this.#byAddress.get(address)?.left ?? this.#rate.burst) >= 1;
  }

  spend(address: string): void {
    const bucket = this.#byAddress.get(address) ?? new TokenBucket(this.#rate);
    bucket.spend(1);
    this.#byAddress.set(address, bucket);
    if (this.#byAddress.size < this.#sweepAt) return;
    for (const [each, {isFull}] of this.#byAddress) if (isFull) this.#byAddress.delete(each);
    this.#sweepAt = Math.max(FIRST_SWEEP, 2 * this.#byAddress.size);
  }
}
