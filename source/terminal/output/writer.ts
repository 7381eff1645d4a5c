import type {Writable} from 'node:stream';

/** A status query. The terminal's reply, which we call a receipt, proves that it has drawn all earlier output. */
const ASK_RECEIPT = '\x1b[5n';
export const RECEIPT = '[0n';

const ASK_EVERY_BYTES = 2048;
const MOST_BYTES_AHEAD = 8192;
/** How long to wait for the reply to a status query, which is lost if another program reads it. */
const GIVE_UP_MS = 3000;

/**
 * Writes to a terminal, and knows whether it is keeping up. The stream fills only after SSH and TCP have buffered
 * megabytes, so we also send status queries and wait for the replies, unless the terminal has never replied.
 */
export class Writer {
  readonly #output: Writable;
  readonly #onProgress: () => void;
  #writes = 0;
  #sinceAsking = ASK_EVERY_BYTES;
  #asked = false;
  #answers = false;
  #waits: (() => void)[] = [];
  #giveUp: NodeJS.Timeout | undefined;

  constructor(output: Writable, onProgress: () => void) {
    this.#output = output;
    this.#onProgress = onProgress;
  }

  /** True when the terminal is not keeping up, so a new frame would only queue behind older frames. */
  get isBehind(): boolean {
    return this.#writes > 0 || (this.#isOwed && this.#sinceAsking >= MOST_BYTES_AHEAD);
  }

  send(bytes: string): void {
    if (bytes === '') return;
    this.#sinceAsking += bytes.length;
    const asking = !this.#asked && this.#sinceAsking >= ASK_EVERY_BYTES;
    if (asking) {
      this.#asked = true;
      this.#sinceAsking = bytes.length;
    }
    this.sendLast(asking ? ASK_RECEIPT + bytes : bytes);
    if (this.#isOwed && this.#sinceAsking >= MOST_BYTES_AHEAD) this.#limitWait();
  }

  /** Writes without a status query. Use it for the app's last write, after which nothing would read the reply. */
  sendLast(bytes: string): void {
    if (bytes === '' || !this.#output.writable) return;
    this.#writes++;
    this.#output.write(bytes, this.#onWritten);
  }

  noteReceipt(): void {
    this.#answers = true;
    this.stopWaiting();
  }

  /** Resolves when no reply to a status query is due. After the app ends, a reply would be typed into the shell. */
  quiet(): Promise<void> {
    if (!this.#isOwed) return Promise.resolve();
    this.#limitWait();
    return new Promise((resolve) => this.#waits.push(resolve));
  }

  stopWaiting(): void {
    this.#asked = false;
    clearTimeout(this.#giveUp);
    this.#giveUp = undefined;
    for (const resolve of this.#waits.splice(0)) resolve();
    this.#onProgress();
  }

  get #isOwed(): boolean {
    return this.#asked && this.#answers;
  }

  #limitWait(): void {
    this.#giveUp ??= setTimeout(() => this.stopWaiting(), GIVE_UP_MS);
  }

  readonly #onWritten = (): void => {
    this.#writes--;
    this.#onProgress();
  };
}
