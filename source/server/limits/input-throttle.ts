import {Readable} from 'node:stream';
import {MOST_INPUT_WAITING, TYPING_RATE} from './limits.ts';
import {TokenBucket} from './token-bucket.ts';

const BYTES_AT_A_TIME = 64;

/** What a client types, handed on no faster than its share. A paste or a piped game waits here, and none is lost. */
export class InputThrottle extends Readable {
  readonly #bucket = new TokenBucket(TYPING_RATE);
  #waiting: Buffer = Buffer.alloc(0);
  #isWanted = false;
  #isFinished = false;
  #timer?: NodeJS.Timeout;

  constructor() {
    super({highWaterMark: BYTES_AT_A_TIME});
  }

  /** False if there was not room for it all. What did fit is then the end of the input. */
  receive(bytes: Buffer): boolean {
    if (this.#isFinished || this.destroyed) return true;
    const room = MOST_INPUT_WAITING - this.#waiting.length;
    this.#waiting = Buffer.concat([this.#waiting, bytes.subarray(0, room)]);
    this.#isFinished = bytes.length > room;
    this.#handOn();
    return bytes.length <= room;
  }

  finish(): void {
    this.#isFinished = true;
    this.#handOn();
  }

  override _read(): void {
    this.#isWanted = true;
    this.#handOn();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    clearTimeout(this.#timer);
    done(error);
  }

  #handOn(): void {
    if (!this.#isWanted || this.#timer || this.destroyed) return;
    if (this.#waiting.length === 0 && !this.#isFinished) return;
    const bytes = this.#waiting.subarray(0, BYTES_AT_A_TIME);
    this.#waiting = this.#waiting.subarray(bytes.length);
    this.#isWanted = false;
    const waitMs = this.#bucket.spend(bytes.length);
    // Even within its share, a long paste stands aside between pieces.
    if (waitMs > 0 || this.#waiting.length > 0) this.#timer = setTimeout(this.#carryOn, waitMs);
    this.push(bytes.length > 0 ? bytes : null);
  }

  readonly #carryOn = (): void => {
    this.#timer = undefined;
    this.#handOn();
  };
}
