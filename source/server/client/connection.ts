import type {Socket} from 'node:net';
import {count} from '../../core/text/text.ts';
import {type Caller, credentialOf} from '../identity/admission.ts';
import {FAREWELL_MS, type HostLimits, MOST_OUTPUT_WAITING, TRAFFIC_RATE} from '../limits/limits.ts';
import {TokenBucket} from '../limits/rates.ts';
import type {Channel} from './channel.ts';
import {ClientConsole} from './console.ts';

/** What the server provides to every connection, whatever its transport. */
export interface Service {
  readonly limits: HostLimits;
  /** The open connections. Each adds and removes itself. */
  readonly connections: Set<Connection>;
  isStopping(): boolean;
  /** Runs a client's command, and returns its exit status. */
  run(console: ClientConsole, connection: Connection): Promise<number>;
  log(line: string): void;
  /** Rate-limited, since a stranger can cause a refusal as often as they like. */
  logRefusal(address: string, reason: string): void;
}

/** One client's socket, and the limits on it. Whatever goes wrong here ends this connection and nothing else. */
export abstract class Connection {
  readonly closed: Promise<void>;
  readonly address: string;
  /** Undefined until the client has logged in. */
  caller?: Caller;
  protected readonly socket: Socket;
  /** Why the connection failed, for the log. */
  protected trouble?: string;
  protected isEnding = false;
  readonly #service: Service;
  readonly #traffic = new TokenBucket(TRAFFIC_RATE);
  readonly #consoles = new Set<ClientConsole>();
  #deadline?: NodeJS.Timeout;
  #throttle?: NodeJS.Timeout;

  constructor(socket: Socket, address: string, service: Service) {
    this.socket = socket;
    this.address = address;
    this.#service = service;
    service.connections.add(this);
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.#onClosed())));
    socket.once('finish', () => this.#setDeadline(FAREWELL_MS));
    this.#awaitCommand();
  }

  /** Stops each running command, shows its client the reason, and then hangs up. */
  end(reason: string): void {
    if (this.socket.destroyed) return;
    this.isEnding = true;
    this.#setDeadline(FAREWELL_MS);
    for (const console of this.#consoles) console.end(reason);
    if (this.#consoles.size === 0) this.socket.destroy();
  }

  /** As `end`, and logs the `cause`. It does nothing to a connection that is already ending. */
  expel(reason: string, cause: string): void {
    if (this.isEnding) return;
    this.#logDrop(cause);
    this.end(reason);
  }

  hangUp(trouble: string): void {
    this.trouble ??= trouble;
    this.socket.destroy();
  }

  /** Why this client's keys were refused, to be logged if it never logs in. */
  protected get refusals(): readonly string[] {
    return [];
  }

  protected run(caller: Caller, channel: Channel): ClientConsole {
    const console = new ClientConsole(caller, channel);
    this.#consoles.add(console);
    if (!this.isEnding) clearTimeout(this.#deadline);
    void console
      .run(() => this.#service.run(console, this))
      .then(() => {
        this.#consoles.delete(console);
        this.trouble ??= console.endedBecause;
        if (this.#consoles.size > 0 || this.socket.destroyed) return;
        if (this.isEnding) this.socket.end();
        else if (!this.socket.writableEnded) this.#awaitCommand();
      });
    return console;
  }

  /** Counts incoming traffic, and stops reading while the client is over its rate. */
  protected charge(bytes: number): void {
    if (this.socket.writableLength > MOST_OUTPUT_WAITING) this.hangUp('not reading');
    const waitMs = this.#traffic.spend(bytes);
    if (waitMs === 0) return;
    this.socket.pause();
    clearTimeout(this.#throttle);
    this.#throttle = setTimeout(() => this.socket.resume(), waitMs);
  }

  #awaitCommand(): void {
    const {loginTime} = this.#service.limits;
    this.#setDeadline(loginTime * 1000, `nothing was run for ${count(loginTime, 'second')}`);
  }

  /** Replaces the last deadline. With `trouble`, the connection is logged as dropped if the deadline passes. */
  #setDeadline(ms: number, trouble?: string): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => (trouble ? this.hangUp(trouble) : this.socket.destroy()), ms);
  }

  #logDrop(cause: string): void {
    this.#service.log(`dropped ${this.address} ${credentialOf(this.caller)}: ${cause}`);
  }

  #onClosed(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#throttle);
    this.#service.connections.delete(this);
    for (const console of this.#consoles) console.hangUp();
    if (this.isEnding) return;
    if (!this.caller) {
      this.#service.logRefusal(this.address, [this.trouble ?? 'did not log in', ...this.refusals].join('; '));
    } else if (this.trouble) this.#logDrop(this.trouble);
  }
}
