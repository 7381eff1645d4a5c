import type {Socket} from 'node:net';
import type {Result} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import type {ManagedLeague} from '../../league/open.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import type {Accounts} from '../identity/accounts.ts';
import {type Caller, credentialOf} from '../identity/admission.ts';
import type {CheckPasscode} from '../identity/passcode.ts';
import {FAREWELL_MS, MOST_OUTPUT_WAITING, TRAFFIC_RATE} from '../limits/limits.ts';
import {RateLimit} from '../limits/rates.ts';
import type {ServerOptions} from '../options.ts';
import type {Channel} from './channel.ts';
import {ClientConsole} from './console.ts';

const MOST_KEYS_LOGGED = 3;

/** What all the connections share, whatever their transport. */
export interface ServerContext {
  readonly options: ServerOptions;
  readonly league: ManagedLeague;
  readonly lobby: Lobby;
  readonly accounts: Accounts;
  readonly checkPasscode: CheckPasscode;
  /** The open connections. Each adds and removes itself. */
  readonly connections: Set<Connection>;
  /** Counts a socket of any transport against the limits. Returns the function to call when it closes, or a refusal. */
  admit(address: string): Result<() => void>;
  /** See `botPacer`. */
  bookBotMoves(moves: number): number;
  /** Aborted when the server begins to stop. */
  readonly stopping: AbortSignal;
  /** Runs a client's command, and returns its exit status. */
  run(console: ClientConsole, connection: Connection): Promise<number>;
  log(line: string): void;
  /** Rate-limited, since a stranger can cause a refusal as often as they like. */
  logRefusal(address: string, reason: string): void;
}

/** One client's socket, and the limits on it. Whatever goes wrong here ends this connection and nothing else. */
export class Connection {
  readonly closed: Promise<void>;
  readonly socket: Socket;
  readonly address: string;
  readonly server: ServerContext;
  /** Undefined until the client has logged in. */
  caller?: Caller;
  /** Why the connection failed, for the log. */
  trouble?: string;
  /** Why each of this client's keys was refused, by fingerprint. The first few are logged if it never logs in. */
  readonly refusedKeys = new Map<string, string>();
  /** Tells the client that we are hanging up, if its protocol has a way to. */
  beforeHangUp?: () => void;
  isEnding = false;
  readonly #traffic = new RateLimit(TRAFFIC_RATE);
  readonly #consoles = new Set<ClientConsole>();
  #deadline?: NodeJS.Timeout;
  #throttle?: NodeJS.Timeout;

  constructor(socket: Socket, address: string, server: ServerContext) {
    this.socket = socket;
    this.address = address;
    this.server = server;
    server.connections.add(this);
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.#onClosed())));
    socket.once('finish', () => this.#setDeadline(FAREWELL_MS));
    this.#awaitCommand();
  }

  get isIdle(): boolean {
    return this.#consoles.size === 0;
  }

  /** Stops each running command, shows its client the reason, and then hangs up. */
  end(reason: string): void {
    if (this.socket.destroyed) return;
    this.isEnding = true;
    this.#setDeadline(FAREWELL_MS);
    for (const console of this.#consoles) console.end(reason);
    if (this.isIdle) this.socket.destroy();
  }

  /** As `end`, and logs the `cause`. It does nothing to a connection that is already ending. */
  expel(reason: string, cause: string): void {
    if (this.isEnding) return;
    this.#logDrop(cause);
    this.end(reason);
  }

  hangUp(trouble: string): void {
    this.beforeHangUp?.();
    this.trouble ??= trouble;
    this.socket.destroy();
  }

  run(caller: Caller, channel: Channel): ClientConsole {
    const console = new ClientConsole(caller, channel);
    this.#consoles.add(console);
    if (!this.isEnding) clearTimeout(this.#deadline);
    void console
      .run(() => this.server.run(console, this))
      .then(() => {
        this.#consoles.delete(console);
        if (console.fault) this.server.log(`error ${caller.address}: ${console.fault}`);
        this.trouble ??= console.endedBecause;
        if (!this.isIdle || this.socket.destroyed) return;
        if (this.isEnding) this.socket.end();
        else if (!this.socket.writableEnded) this.#awaitCommand();
      });
    return console;
  }

  /** Counts incoming traffic, and stops reading while the client is over its rate. */
  charge(bytes: number): void {
    if (this.socket.writableLength > MOST_OUTPUT_WAITING) this.hangUp('not reading');
    const waitMs = this.#traffic.spend(bytes);
    if (waitMs === 0) return;
    this.socket.pause();
    clearTimeout(this.#throttle);
    this.#throttle = setTimeout(() => this.socket.resume(), waitMs);
  }

  #awaitCommand(): void {
    const {loginTime} = this.server.options;
    this.#setDeadline(loginTime * 1000, `nothing was run for ${count(loginTime, 'second')}`);
  }

  /** Replaces the last deadline. With `trouble`, the connection is logged as dropped if the deadline passes. */
  #setDeadline(ms: number, trouble?: string): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => (trouble ? this.hangUp(trouble) : this.socket.destroy()), ms);
  }

  #logDrop(cause: string): void {
    this.server.log(`dropped ${this.address} ${credentialOf(this.caller)}: ${cause}`);
  }

  #onClosed(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#throttle);
    this.server.connections.delete(this);
    for (const console of this.#consoles) console.hangUp();
    if (this.isEnding) return;
    if (!this.caller) {
      const keys = [...this.refusedKeys].slice(0, MOST_KEYS_LOGGED).map(([key, reason]) => `${key} ${reason}`);
      this.server.logRefusal(this.address, [this.trouble ?? 'did not log in', ...keys].join('; '));
    } else if (this.trouble) this.#logDrop(this.trouble);
  }
}
