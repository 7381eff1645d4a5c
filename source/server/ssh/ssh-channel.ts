import type {Socket} from 'node:net';
import {Writable} from 'node:stream';
import type {ServerChannel, Session} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {type Channel, ClientWindow, type Output} from '../client/channel.ts';
import {LONGEST_COMMAND} from '../limits/limits.ts';

/** The only environment variables that a client may set. They affect nothing but how its own screen is drawn. */
const VARIABLES = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'COLORFGBG', 'NO_COLOR', 'FORCE_COLOR']);
const LONGEST_VALUE = 100;
const PIECE = 32 * 1024;

/**
 * A session's output. ssh2 applies back-pressure only from the client's SSH window, so a client that declares a huge
 * window and stops reading would fill memory. Here a write also waits until the socket has room.
 */
class OutputStream extends Writable {
  readonly #channel: ServerChannel;
  readonly #socket: Socket;
  /** The callback of the write that is under way. */
  #release?: () => void;

  constructor(channel: ServerChannel, socket: Socket) {
    super({objectMode: true});
    this.#channel = channel;
    this.#socket = socket;
    for (const stream of [channel, channel.stderr]) stream.on('error', (error: Error) => this.destroy(error));
  }

  override _write(chunk: Output, _encoding: string, done: () => void): void {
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
      // ssh2 writes a packet in three parts. Corking makes them one system call and one TCP segment.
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

/** Collects a session's terminal and variables until it runs a command. ssh2 refuses any request that has no listener. */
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
    const channel = {command, environment, window, input: stream, output: new OutputStream(stream, socket), close};
    onChannel(channel, (stream.outgoing as {packetSize: number}).packetSize);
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

/** A backslash escape, or a part in quotes. A quotation mark that is never closed is ordinary text, as in O'Brien. */
const QUOTED = /\\(.)|"([^"]*)"|'([^']*)'/gs;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, 'gs');

/** `ssh` sends a command as one string. This splits it as a shell would, but expands and runs nothing. */
export function wordsOf(command: string): Result<string[]> {
  if (command.length > LONGEST_COMMAND) return refuse(`A command can have ${LONGEST_COMMAND} characters at most.`);
  return accept((command.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2$3')));
}
