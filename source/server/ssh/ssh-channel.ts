import type {Socket} from 'node:net';
import {Writable} from 'node:stream';
import type {ServerChannel, Session} from 'ssh2';
import {accept, type Result, refuse} from '../../core/result.ts';
import {ClientWindow, type Output} from '../client/channel.ts';
import type {Connection} from '../client/connection.ts';
import type {Caller} from '../identity/admission.ts';
import {LONGEST_COMMAND} from '../limits/limits.ts';

/** The only environment variables that a client may set. They affect nothing but how its own screen is drawn. */
const VARIABLES = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'COLORFGBG', 'NO_COLOR', 'FORCE_COLOR']);
const LONGEST_VALUE = 100;
const PIECE = 32 * 1024;
/** A client that asks for smaller packets is dropped: each is encrypted separately, so frames would cost much more. */
const SMALLEST_PACKET = 256;

/**
 * A session's output. ssh2 applies back-pressure only from the client's SSH window, so a client that declares a huge
 * window and stops reading would fill memory. Here a write also waits until the socket has room.
 */
function outputTo(channel: ServerChannel, socket: Socket): Writable {
  /** The callback of the write that is under way, if there is one. */
  const underWay: (() => void)[] = [];
  const send = (stream: Writable, bytes: Buffer): void => {
    if (bytes.length === 0 || !stream.writable || output.destroyed) return underWay.pop()?.();
    const sendRest = (): void => send(stream, bytes.subarray(PIECE));
    // ssh2 writes a packet in three parts. Corking makes them one system call and one TCP segment.
    socket.cork();
    stream.write(bytes.subarray(0, PIECE), () =>
      socket.writableNeedDrain ? socket.once('drain', sendRest) : sendRest(),
    );
    socket.uncork();
  };
  const output = new Writable({
    objectMode: true,
    write(chunk: Output, _encoding, done) {
      underWay.push(done);
      if (typeof chunk === 'string') send(channel, Buffer.from(chunk));
      else send(channel.stderr, Buffer.from(chunk.error));
    },
    destroy(error, done) {
      underWay.pop()?.();
      done(error);
    },
  });
  for (const stream of [channel, channel.stderr]) stream.on('error', (error: Error) => output.destroy(error));
  return output;
}

/** Collects a session's terminal and variables until it runs a command. ssh2 refuses any request that has no listener. */
export function serveSession(connection: Connection, caller: Caller, session: Session): void {
  const environment: Record<string, string> = {};
  let window: ClientWindow | undefined;
  const start = (stream: ServerChannel | undefined, command: string): void => {
    // There is no stream for a second request in one session.
    if (!stream) return;
    const {packetSize} = stream.outgoing as {packetSize: number};
    if (packetSize < SMALLEST_PACKET) return connection.hangUp('its packets are too small');
    const close = (status: number): void => {
      stream.exit(status);
      stream.end();
    };
    const output = outputTo(stream, connection.socket);
    const console = connection.run(caller, {command, environment, window, input: stream, output, close});
    session.once('close', () => console.hangUp());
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
