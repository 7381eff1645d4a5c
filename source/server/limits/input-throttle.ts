import {Readable} from 'node:stream';
import {MOST_INPUT_WAITING, TYPING_RATE} from './limits.ts';
import {RateLimit} from './rates.ts';

const BYTES_AT_A_TIME = 64;

/** Passes a client's input on no faster than `TYPING_RATE`. A paste or a piped game is buffered here meanwhile. */
export class InputThrottle extends Readable {
  readonly #bucket = new RateLimit(TYPING_RATE);
  #waiting: Buffer = Buffer.alloc(0);
  #isWanted = false;
  #isFinished = false;
  #timer?: NodeJS.Timeout;

  constructor() {
    super({highWaterMark: BYTES_AT_A_TIME});
  }

  /** Returns false if the buffer overflowed. The input then ends after the bytes that fitted. */
  receive(bytes: Buffer): boolean {
    if (this.#isFinished || this.destroyed) return true;
    const room = MOST_INPUT_WAITING - this.#waiting.length;
    this.#waiting = Buffer.concat([this.#waiting, bytes.subarray(0, room)]);
    this.#isFinished = bytes.length > room;
    this.#pushNext();
    return bytes.length <= room;
  }

  finish(): void {
    this.#isFinished = true;
    this.#pushNext();
  }

  override _read(): void {
    this.#isWanted = true;
    this.#pushNext();
  }

  #pushNext(): void {
    if (!this.#isWanted || this.#timer || this.destroyed) return;
    if (this.#waiting.length === 0 && !this.#isFinished) return;
    const bytes = this.#waiting.subarray(0, BYTES_AT_A_TIME);
    this.#waiting = this.#waiting.subarray(bytes.length);
    this.#isWanted = false;
    const waitMs = this.#bucket.spend(bytes.length);
    // Even within the rate, a long paste yields to other players between pieces.
    if (waitMs > 0 || this.#waiting.length > 0) this.#timer = setTimeout(this.#afterWait, waitMs).unref();
    this.push(bytes.length > 0 ? bytes : null);
  }

  readonly #afterWait = (): void => {
    this.#timer = undefined;
    this.#pushNext();
  };
}
