import fs from 'node:fs';
import {dirname} from 'node:path';
import {lockSync} from 'proper-lockfile';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';
import {codeOf, discard, ifDiskAllows, sleep, stampOf} from './disk.ts';

/** A lock that goes untouched for this long was left by a process that was killed, and the library takes it over. */
const STALE_MS = 3000;
export const LONGEST_WAIT_MS = 120_000;

export const stillBusy = (path: string): Failure =>
  new Failure(`Another tuckshop is still busy with ${printable(path)}. Try again in a moment.`);

/** Version 1.0 left a file inside its lock, which a plain `rmdir` could never clear. */
const lockFs = {...fs, rmdirSync: (path: string) => fs.rmSync(path, {recursive: true})};

/** One process at a time, by proper-lockfile. It is held only while synchronous code runs, and may be nested. */
export class Lock {
  readonly #guarded: string;
  readonly #path: string;
  /** How the lock looked when this process last touched it. Empty while it is not held. */
  #stamp = '';

  constructor(guarded: string) {
    this.#guarded = guarded;
    this.#path = `${guarded}.lock`;
  }

  get isHeld(): boolean {
    return this.#stamp !== '';
  }

  /** Runs the action only if the lock can be had now. */
  holdIfFree<Value>(action: () => Value): {value: Value} | undefined {
    if (this.isHeld) return {value: action()};
    const release = this.#take();
    if (!release) return undefined;
    this.#stamp = stampOf(this.#path);
    try {
      return {value: action()};
    } finally {
      // After a stall the lock may be someone else's.
      if (stampOf(this.#path) === this.#stamp) ifDiskAllows(release);
      this.#stamp = '';
    }
  }

  /** Stops the thread until the lock is free, which suits a command with nothing else to do. */
  hold<Value>(action: () => Value): Value {
    for (const start = performance.now(); ; sleep(1 + Math.random() * 4)) {
      const held = this.holdIfFree(action);
      if (held) return held.value;
      if (performance.now() - start >= LONGEST_WAIT_MS) throw stillBusy(this.#guarded);
    }
  }

  /** The library touches the lock on a timer, which cannot fire during long work. So that work calls this. */
  showLife(): void {
    if (!this.isHeld || stampOf(this.#path) !== this.#stamp) return;
    ifDiskAllows(() => fs.utimesSync(this.#path, new Date(), new Date()));
    this.#stamp = stampOf(this.#path);
  }

  #take(): (() => void) | undefined {
    fs.mkdirSync(dirname(this.#guarded), {recursive: true});
    try {
      return lockSync(this.#guarded, {realpath: false, stale: STALE_MS, fs: lockFs, onCompromised: () => {}});
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      // One left under a clock that was ahead would take as long as that to go stale.
      const touchedAt = fs.statSync(this.#path, {throwIfNoEntry: false})?.mtimeMs ?? 0;
      if (touchedAt > Date.now() + STALE_MS) discard(this.#path);
      return undefined;
    }
  }
}
