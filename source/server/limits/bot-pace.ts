import {clock} from '../../core/time/clock.ts';
import {BOT_WORK_RATE} from './limits.ts';
import {TokenBucket} from './token-bucket.ts';

const SAMPLE_MS = 250;
/** Once the server is busy for more of its time than this, bots give way: to a twentieth of their pace, at the most. */
const COMFORTABLE = 0.3;
const MOST_SLOWING = 20;

/** Gives the share of the time since it was last called for which this thread had work. */
function busyShare(): () => number {
  let before = performance.eventLoopUtilization();
  return () => {
    const {utilization} = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    return utilization || 0;
  };
}

/** The time that all bots share. It shrinks when people are here and the server is busy, whatever is making it so. */
export class BotPace {
  readonly #bucket = new TokenBucket(BOT_WORK_RATE);
  readonly #hasPeople: () => boolean;
  readonly #busyShare: () => number;
  #sampledAt = Number.NEGATIVE_INFINITY;
  #slowing = 1;

  constructor(hasPeople: () => boolean, measure = busyShare()) {
    this.#hasPeople = hasPeople;
    this.#busyShare = measure;
  }

  /** Books this many moves, and gives the milliseconds to wait before making them. */
  book(work: number): number {
    if (clock.now() - this.#sampledAt >= SAMPLE_MS) {
      const strain = Math.max(0, this.#busyShare() - COMFORTABLE) / (1 - COMFORTABLE);
      this.#slowing = this.#hasPeople() ? 1 + (MOST_SLOWING - 1) * strain : 1;
      this.#sampledAt = clock.now();
    }
    return this.#bucket.spend(work * this.#slowing);
  }
}
