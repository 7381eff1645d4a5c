import type {Socket} from 'node:net';
import {Writable} from 'node:stream';
import type {ServerChannel, Session} from 'ssh2';
import {type Channel, ClientWindow, type Output} from '../client/channel.ts';

/** The only variables that are taken from a client. They say how to draw, and reach nothing but its own screen. */
const VARIABLES = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'COLORFGBG', 'NO_COLOR', 'FORCE_COLOR']);
const LONGEST_VALUE = 100;
const PIECE = 32 * 1024;

type Done = () => void;

/**
 * The way out to one client. ssh2 minds only the window that the client declares, and would fill memory for one that
 * declares a huge window and stops reading. Here a write is not done until the socket has room too.
 */
class OutputStream extends Writable {
  readonly #channel: ServerChannel;
  readonly #socket: Socket;
  /** Ends the write that is under way. */
  #release?: Done;

  constructor(channel: ServerChannel, socket: Socket) {
    super({objectMode: true});
    this.#channel = channel;
    this.#socket = socket;
    for (const stream of [channel, channel.stderr]) stream.on('error', (error: Error) => this.destroy(error));
  }

  override _write(chunk: Output, _encoding: string, done: Done): void {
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
      // ssh2 writes a packet in three parts, and each would be a system call and a TCP segment.
      this.#socket.cork();
      stream.write(bytes.subarray(0, PIECE), () =>
        this.#socket.writableNeedDrain ? this.#socket.once('drain', sendRest) : sendRest(),
      );
      this.#socket.uncork();
    }
  }

  #finishWrite(): void {
    const release = this.#release;
    this.#release = undefined;
    release?.();
  }
}

/** Gathers a session's terminal and variables. Subsystems, X11 and agents have no listener, so ssh2 refuses them. */
export function awaitChannel(
  session: Session,
  socket: Socket,
  onChannel: (channel: Channel, packetSize: number) => void,
): void {
  const environment: Record<string, string> = {};
  let window: ClientWindow | undefined;
  const start = (stream: ServerChannel | undefined, command: string): void => {
    // There is no stream for a second request in one session.
    if (!stream) return;
    const close = (status: number): void => {
      stream.exit(status);
      stream.end();
    };
    const {packetSize} = stream.outgoing as {packetSize: number};
    onChannel(
      {command, environment, window, input: stream, output: new OutputStream(stream, socket), close},
      packetSize,
    );
  };

  // `accept` and `reject` are missing when the client wants no reply.
  session.once('pty', (accept, _reject, {term, cols, rows}) => {
    environment.TERM = term.slice(0, LONGEST_VALUE);
    window = new ClientWindow({columns: cols, rows});
    accept?.();
  });
  session.on('window-change', (accept, _reject, {cols, rows}) => {
    window?.resize({columns: cols, rows});
    accept?.();
  });
  session.on('env', (accept, reject, {key, val}) => {
    if (!VARIABLES.has(key)) return reject?.();
    environment[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('shell', (accept) => start(accept(), ''));
  session.on('exec', (accept, _reject, {command}) => start(accept(), command));
}
