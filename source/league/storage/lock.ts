import fs from 'node:fs';
import {hostname} from 'node:os';
import {dirname, join} from 'node:path';
import {lockSync} from 'proper-lockfile';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';
import {codeOf, discard, ifDiskAllows, isRunning} from './disk.ts';

/** A lock with no owner's name in it was left in the instant between taking and signing it. */
const UNSIGNED_FOR_MS = 2000;
/** An owner who cannot be seen to have died, such as one on another machine, gets this long to show life. */
const SILENT_FOR_MS = 5000;
const LONGEST_WAIT_MS = 120_000;

const machine = (): string => encodeURIComponent(hostname());
const ageOf = (path: string): number => Math.abs(Date.now() - fs.statSync(path).mtimeMs);

/**
 * One process at a time. proper-lockfile's lock is a folder, and can only expire; the owner leaves a file named after
 * itself inside, so that the lock of a killed process is cleared at once, and that of a live one only if it stalls.
 */
export class Lock {
  readonly #guarded: string;
  readonly #folder: string;
  readonly #signature: string;
  #release: (() => void) | undefined;

  constructor(guarded: string) {
    this.#guarded = guarded;
    this.#folder = `${guarded}.lock`;
    this.#signature = join(this.#folder, `${process.pid}@${machine()}`);
  }

  /** Waits its turn, then runs the action. */
  hold<Value>(action: () => Value): Value {
    if (this.#release) return action();
    fs.mkdirSync(dirname(this.#guarded), {recursive: true});
    const giveUpAt = performance.now() + LONGEST_WAIT_MS;
    while (!this.#take()) {
      if (performance.now() > giveUpAt) {
        throw new Failure(`Another tuckshop is still busy with ${printable(this.#guarded)}. Try again in a moment.`);
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 4);
    }
    return this.#runAndRelease(action);
  }

  /** Runs the action only if the lock can be had now. */
  holdIfFree<Value>(action: () => Value): Value | 'busy' | 'unwritable' {
    if (this.#release) return action();
    let taken = false;
    if (!ifDiskAllows(() => (taken = this.#take()))) return 'unwritable';
    return taken ? this.#runAndRelease(action) : 'busy';
  }

  /** Long work calls this now and then, because no timer can run until that work is done. */
  showLife(): void {
    if (this.#release) ifDiskAllows(() => fs.utimesSync(this.#signature, new Date(), new Date()));
  }

  #runAndRelease<Value>(action: () => Value): Value {
    try {
      return action();
    } finally {
      ifDiskAllows(() => fs.unlinkSync(this.#signature));
      ifDiskAllows(() => this.#release?.());
      this.#release = undefined;
    }
  }

  #take(): boolean {
    return this.#takeIfAbsent() || (this.#clearIfAbandoned() && this.#takeIfAbsent());
  }

  #takeIfAbsent(): boolean {
    let release: () => void;
    try {
      release = lockSync(this.#guarded, {realpath: false, stale: UNSIGNED_FOR_MS, onCompromised: () => {}});
    } catch (error) {
      // An old lock that has an owner's name in it is not empty, so the library cannot remove it.
      if (['ELOCKED', 'ENOTEMPTY', 'EEXIST'].includes(codeOf(error) ?? '')) return false;
      throw error;
    }
    try {
      fs.writeFileSync(this.#signature, '');
    } catch (error) {
      ifDiskAllows(release);
      throw error;
    }
    this.#release = release;
    return true;
  }

  #clearIfAbandoned(): boolean {
    try {
      const [owner] = fs.readdirSync(this.#folder);
      if (owner === undefined) {
        // The library lets an old lock go by itself, but not one dated in the future.
        if (ageOf(this.#folder) < SILENT_FOR_MS) return false;
      } else {
        const [pid, host] = owner.split('@');
        const dead = host === machine() && !isRunning(Number(pid));
        if (!dead && ageOf(join(this.#folder, owner)) < SILENT_FOR_MS) return false;
        // Of several processes that find the same dead owner, only one can remove its name and go on.
        fs.unlinkSync(join(this.#folder, owner));
      }
      discard(this.#folder);
      return true;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      throw error;
    }
  }
}
