import {open} from 'node:fs/promises';
import {setTimeout as delay} from 'node:timers/promises';
import {clamp} from '../../core/lists.ts';
import {accept, Failure, type Result, reasonFor, refuse} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {LONGEST_WAIT_MS} from './connection.ts';
import type {Database, Synchronous} from './database.ts';
import {realPathOf} from './disk.ts';

const RETRY_MS = 10;
/** On a busy server, the moves that are made within this time share one flush. */
const FLUSH_GAP_MS = 100;

export type WriteQueue = ReturnType<typeof writeQueueFor>;

/** Stores changes in order, without blocking the thread: at once if the database is free, and otherwise when it is. */
export function writeQueueFor(db: Database) {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let flushes: Promise<unknown> = Promise.resolve();
  let isFlushDue = false;
  let nextFlushAt = 0;

  /** Syncs the journal off the main thread. Unlike league.db, the journal has no lock that closing it would drop. */
  async function flush(): Promise<void> {
    await delay(clamp(nextFlushAt - performance.now(), 0, FLUSH_GAP_MS));
    nextFlushAt = performance.now() + FLUSH_GAP_MS;
    isFlushDue = false;
    const journal = await open(`${realPathOf(db.path)}-wal`, 'r+');
    await journal.sync().finally(() => journal.close());
  }

  /** Undefined while another process is writing. */
  function attempt<Value>(change: () => Value, synchronous?: Synchronous): Result<Value> | undefined {
    try {
      const changed = db.transactIfFree(change, synchronous);
      if (changed && synchronous === 'NORMAL' && !db.isInTransaction && !isFlushDue) {
        isFlushDue = true;
        // The next write reports a disk that has failed.
        flushes = flushes.then(flush).catch(() => {});
      }
      return changed && accept(changed.value);
    } catch (error) {
      return refuse(reasonFor(error));
    }
  }

  function giveUp(): Result<never> {
    const reason = printable(`Cannot write to ${db.path}: another tuckshop is still busy with it.`);
    db.emit('writeFailure', reason);
    return refuse(reason);
  }

  /**
   * Stores all that `change` puts in the league, or none of it, after any earlier changes. Never blocks or throws. `done`
   * gets the same result as the promise, but before the call returns if there was nothing to wait for.
   */
  function write<Value>(
    change: () => Value,
    done?: (result: Result<Value>) => void,
    synchronous?: Synchronous,
  ): Promise<Result<Value>> {
    const now = waiting === 0 || db.isInTransaction ? attempt(change, synchronous) : undefined;
    if (now) {
      done?.(now);
      return Promise.resolve(now);
    }
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    waiting++;
    const written = last.then(async () => {
      let result: Result<Value> | undefined;
      // The first delay, of 0 ms, lets key presses be handled between the writes of a long queue.
      for (let wait = 0; !result; wait = RETRY_MS) {
        await delay(wait);
        result = attempt(change, synchronous) ?? (performance.now() < giveUpAt ? undefined : giveUp());
      }
      waiting--;
      return result;
    });
    last = written;
    if (done) void written.then(done);
    return written;
  }

  /**
   * For moves and progress, which reach the disk a moment later. Throws if the change fails at once. If the change has
   * to wait, this returns a promise, and a failure becomes a notice.
   */
  function writeSoon(change: () => void): Promise<Result<void>> | undefined {
    let now: Result<void> | undefined;
    const written = write(change, (result) => (now = result), 'NORMAL');
    if (now && !now.ok) throw new Failure(now.reason);
    if (now) return undefined;
    void written.then((result) => result.ok || db.emit('notice', `A change was not saved. ${result.reason}`));
    return written;
  }

  /** Resolves once every change is on the disk. */
  async function finish(): Promise<void> {
    while (waiting > 0) await last;
    await flushes;
  }

  return {write, writeSoon, finish};
}
