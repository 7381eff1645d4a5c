import {open} from 'node:fs/promises';
import {setTimeout as delay} from 'node:timers/promises';
import {Failure, reasonFor} from '../../core/failure.ts';
import {clamp} from '../../core/lists.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {LONGEST_WAIT_MS} from './connection.ts';
import type {Database, Synchronous} from './database.ts';
import {realPathOf} from './disk.ts';

const RETRY_MS = 10;
/** On a busy server, the moves that are made within this time share one flush. */
const FLUSH_GAP_MS = 100;

/** Stores changes in order, without blocking the thread: at once if the database is free, and otherwise when it is. */
export class WriteQueue {
  readonly #db: Database;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #flushes: Promise<unknown> = Promise.resolve();
  #isFlushDue = false;
  #nextFlushAt = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  /** `done` gets the same result as the promise, but before this returns if there was nothing to wait for. */
  write<Value>(
    change: () => Value,
    done?: (result: Result<Value>) => void,
    synchronous?: Synchronous,
  ): Promise<Result<Value>> {
    const now = this.#waiting === 0 || this.#db.isInTransaction ? this.#attempt(change, synchronous) : undefined;
    if (now) {
      done?.(now);
      return Promise.resolve(now);
    }
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    this.#waiting++;
    const written = this.#last.then(async () => {
      let result: Result<Value> | undefined;
      // The first delay, of 0 ms, lets key presses be handled between the writes of a long queue.
      for (let wait = 0; !result; wait = RETRY_MS) {
        await delay(wait);
        result = this.#attempt(change, synchronous) ?? (performance.now() < giveUpAt ? undefined : this.#giveUp());
      }
      this.#waiting--;
      return result;
    });
    this.#last = written;
    if (done) void written.then(done);
    return written;
  }

  /**
   * For moves and progress, which reach the disk a moment later. Throws if the change fails at once. If the change has
   * to wait, this returns a promise, and a failure becomes a notice.
   */
  writeSoon(change: () => void): Promise<Result<void>> | undefined {
    let now: Result<void> | undefined;
    const written = this.write(change, (result) => (now = result), 'NORMAL');
    if (now && !now.ok) throw new Failure(now.reason);
    if (now) return undefined;
    void written.then((result) => result.ok || this.#db.emit('notice', `A change was not saved. ${result.reason}`));
    return written;
  }

  /** Resolves once every change is on the disk. */
  async finish(): Promise<void> {
    while (this.#waiting > 0) await this.#last;
    await this.#flushes;
  }

  /** Undefined while another process is writing. */
  #attempt<Value>(change: () => Value, synchronous?: Synchronous): Result<Value> | undefined {
    try {
      const changed = this.#db.transactIfFree(change, synchronous);
      if (changed && synchronous === 'NORMAL' && !this.#db.isInTransaction) this.#flushInBackground();
      return changed && accept(changed.value);
    } catch (error) {
      return refuse(reasonFor(error));
    }
  }

  #giveUp(): Result<never> {
    const reason = printable(`Cannot write to ${this.#db.path}: another tuckshop is still busy with it.`);
    this.#db.emit('writeFailure', reason);
    return refuse(reason);
  }

  /** Syncs the journal off the main thread. Unlike league.db, the journal has no lock that closing it would drop. */
  #flushInBackground(): void {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    const flush = async (): Promise<void> => {
      await delay(clamp(this.#nextFlushAt - performance.now(), 0, FLUSH_GAP_MS));
      this.#nextFlushAt = performance.now() + FLUSH_GAP_MS;
      this.#isFlushDue = false;
      const journal = await open(`${realPathOf(this.#db.path)}-wal`, 'r+');
      await journal.sync().finally(() => journal.close());
    };
    // The next write reports a disk that has failed.
    this.#flushes = this.#flushes.then(flush).catch(() => {});
  }
}
