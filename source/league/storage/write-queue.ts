import {setTimeout as delay} from 'node:timers/promises';
import {reasonFor} from '../../core/failure.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {LONGEST_WAIT_MS, stillBusy} from './lock.ts';
import type {Notify, Store} from './store.ts';

const RETRY_MS = 10;

/** Makes writes in order: at once if the store is free, and otherwise later, without stopping the thread. */
export class WriteQueue {
  readonly #store: Store;
  readonly #notify: Notify;
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(store: Store, notify: Notify) {
    this.#store = store;
    this.#notify = notify;
  }

  write<Value>(change: () => Value, done?: (result: Result<Value>) => void): Promise<Result<Value>> {
    const now = this.#mayGoNow ? this.#attempt(change) : undefined;
    if (!now) return this.#enqueue(change, done);
    done?.(now);
    return Promise.resolve(now);
  }

  /** Throws if it fails at once. If it has to wait it gives a promise, and a failure becomes a notice. */
  writeSoon(change: () => void): Promise<unknown> | undefined {
    if (this.#mayGoNow && this.#store.changeIfFree(change)) return undefined;
    return this.#enqueue(change, (result) => result.ok || this.#notify(`A change was not saved. ${result.reason}`));
  }

  async finish(): Promise<void> {
    while (this.#waiting > 0) await this.#last;
  }

  /** A write made inside another is part of it. */
  get #mayGoNow(): boolean {
    return this.#waiting === 0 || this.#store.isChanging;
  }

  #enqueue<Value>(change: () => Value, done?: (result: Result<Value>) => void): Promise<Result<Value>> {
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    this.#waiting++;
    const written = this.#last.then(async () => {
      let result: Result<Value> | undefined;
      // The first delay lets players' keys in between the writes of a long queue.
      for (let wait = 0; !result; wait = RETRY_MS) {
        await delay(wait);
        result = this.#attempt(change);
        if (performance.now() > giveUpAt) result ??= refuse(stillBusy(this.#store.logPath).message);
      }
      this.#waiting--;
      return result;
    });
    this.#last = written;
    if (done) void written.then(done);
    return written;
  }

  #attempt<Value>(change: () => Value): Result<Value> | undefined {
    try {
      const changed = this.#store.changeIfFree(change);
      return changed && accept(changed.value);
    } catch (error) {
      return refuse(reasonFor(error));
    }
  }
}
