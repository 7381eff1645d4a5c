import type {Socket} from 'node:net';
import {Writable} from 'node:stream';
import type {ServerChannel} from 'ssh2';

const PIECE = 32 * 1024;

type Done = () => void;

/**
 * The way out to one client. ssh2 minds only the window that the client declares, and would fill memory for one that
 * declares a huge window and stops reading. Here a write is not done until the socket has room too.
 */
export class OutputStream extends Writable {
  readonly #channel: ServerChannel;
  readonly #socket: Socket;
  /** Ends the write that is under way. */
  #release?: Done;

  constructor(channel: ServerChannel, socket: Socket) {
    // In object mode, so that standard error can share the queue and keep its place in it.
    super({objectMode: true});
    this.#channel = channel;
    this.#socket = socket;
  }

  override _write(chunk: string | {readonly error: string}, _encoding: string, done: Done): void {
    const [stream, text] = typeof chunk === 'string' ? [this.#channel, chunk] : [this.#channel.stderr, chunk.error];
    this.#release = done;
    this.#send(stream, Buffer.from(text));
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#finishWrite();
    done(error);
  }

  #send(stream: Writable, bytes: Buffer): void {
    if (bytes.length === 0 || !stream.writable || this.destroyed) this.#finishWrite();
    else {
      const sendRest = (): void => this.#send(stream, bytes.subarray(PIECE));
      stream.write(bytes.subarray(0, PIECE), () =>
        this.#socket.writableNeedDrain ? this.#socket.once('drain', sendRest) : sendRest(),
      );
    }
  }

  #finishWrite(): void {
    const release = this.#release;
    this.#release = undefined;
    release?.();
  }
}
