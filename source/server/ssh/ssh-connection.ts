import ssh2, {type Algorithms, type Connection as Client, type KexAlgorithm, type ParsedKey} from 'ssh2';
import type {Connection} from '../client/connection.ts';
import {KEEP_ALIVES_MISSED, MOST_SESSIONS, MOST_SESSIONS_EVER} from '../limits/limits.ts';
import {loginFor} from './login.ts';
import {serveSession} from './ssh-channel.ts';

const SOFTWARE = 'tuckshop';

/** These key exchanges take so much CPU that every player would feel each one. */
const SLOW_EXCHANGES: KexAlgorithm[] = [
  'ecdh-sha2-nistp384',
  'ecdh-sha2-nistp521',
  'diffie-hellman-group-exchange-sha256',
  'diffie-hellman-group15-sha512',
  'diffie-hellman-group16-sha512',
  'diffie-hellman-group17-sha512',
  'diffie-hellman-group18-sha512',
];

/** Nothing here uses SHA-1. ssh2's own choice of ciphers is sound. */
const ALGORITHMS: Algorithms = {
  // Compression costs each connection a third of a megabyte.
  compress: ['none'],
  // ssh2's own list has the post-quantum exchange where Node supports it.
  kex: {remove: SLOW_EXCHANGES, append: [], prepend: []},
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  serverHostKey: {remove: ['ssh-rsa'], append: [], prepend: []},
};

/** A key exchange or a new session costs the server much work, so each is charged as this many bytes of traffic. */
const HEAVY_REQUEST = 4096;

type RequestHandler = (protocol: unknown, channel: number, type: string, wantsReply: boolean, data: unknown) => void;

/** The parts of ssh2 2.0.0 that it does not export. package.json pins the version because of them. */
interface Internals {
  readonly _protocol: {readonly _handlers: {CHANNEL_REQUEST: RequestHandler}; channelFailure(channel: number): void};
  readonly _chanMgr: {
    get(channel: number): {readonly _channel?: {readonly outgoing: {id: number; state: string}}} | undefined;
  };
}

/**
 * Once a session is running, ssh2 answers no request on it, though RFC 4254 says that it must. Dropbear's keep-alive
 * is such a request, and Dropbear hangs up after three go unanswered. Refusing each one is enough.
 */
function answerLateRequests(client: Client): void {
  const {_protocol: protocol, _chanMgr: channels} = client as unknown as Internals;
  const handle = protocol._handlers.CHANNEL_REQUEST;
  protocol._handlers.CHANNEL_REQUEST = (from, channel, type, wantsReply, data) => {
    const running = channels.get(channel)?._channel?.outgoing;
    handle(from, channel, type, wantsReply, data);
    if (wantsReply && running?.state === 'open') protocol.channelFailure(running.id);
  };
}

export function serveSsh(connection: Connection, hostKey: ParsedKey, allowed?: ReadonlySet<string>): void {
  const {socket, server} = connection;
  const config = {
    hostKeys: [{key: hostKey}],
    ident: SOFTWARE,
    algorithms: ALGORITHMS,
    keepaliveInterval: server.options.keepAlive * 1000,
    keepaliveCountMax: KEEP_ALIVES_MISSED,
  };
  let sessionsOpened = 0;
  let sessionsClosed = 0;
  // One ssh2 server for each socket, as ssh2 does not say which socket a client is on. ssh2's types lack parsed keys.
  new ssh2.Server(config as unknown as ssh2.ServerConfig, (client, {header}) => {
    connection.beforeHangUp = () => client.end();
    client.once('ready', () => answerLateRequests(client));
    client.on('error', (error: Error & {level?: string}) => {
      connection.trouble ??= error.message;
      // After an error ssh2 ends the socket politely, which on a dead line would never finish.
      if (error.level === 'client-timeout') socket.destroy();
    });
    client.on('authentication', loginFor(connection, header.versions.software, allowed));
    client.on('rekey', () => connection.charge(HEAVY_REQUEST));
    // ssh2 refuses every kind of forwarding, since nothing here listens for it.
    client.on('session', (accept, reject) => {
      const hasRoom = sessionsOpened - sessionsClosed < MOST_SESSIONS && sessionsOpened < MOST_SESSIONS_EVER;
      if (connection.caller && !connection.isEnding && hasRoom) {
        const session = accept().once('close', () => sessionsClosed++);
        sessionsOpened += 1;
        serveSession(connection, connection.caller, session);
      } else reject();
      connection.charge(HEAVY_REQUEST);
    });
  }).injectSocket(socket);
  socket.on('data', ({length}) => connection.charge(length));
}

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const BLOCK = 8;
const LEAST_PADDING = 4;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A disconnect packet whose reason `ssh` prints. RFC 4253 allows it before the key exchange, so it costs little. */
export function sshRefusal(reason: string): Buffer {
  const text = Buffer.from(reason);
  const noLanguage = uint32(0);
  const fields = [Buffer.of(DISCONNECT), uint32(TOO_MANY_CONNECTIONS), uint32(text.length), text, noLanguage];
  const payload = Buffer.concat(fields);
  const padding = LEAST_PADDING + BLOCK - ((4 + 1 + payload.length + LEAST_PADDING) % BLOCK);
  const packet = [uint32(1 + payload.length + padding), Buffer.of(padding), payload, Buffer.alloc(padding)];
  return Buffer.concat([Buffer.from(`SSH-2.0-${SOFTWARE}\r\n`), ...packet]);
}
