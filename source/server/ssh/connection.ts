import type {Socket} from 'node:net';
import ssh2, {type Connection as Client, type ParsedKey} from 'ssh2';
import {count} from '../../core/text.ts';
import {type Caller, Login, type LoginRules} from '../identity/login.ts';
import {SOFTWARE} from '../limits/connection-limiter.ts';
import {
  FAREWELL_MS,
  KEEP_ALIVES_MISSED,
  type Limits,
  MOST_LOGIN_TRIES,
  MOST_OUTPUT_WAITING,
  MOST_SESSIONS,
  MOST_SESSIONS_EVER,
  TRAFFIC_RATE,
} from '../limits/limits.ts';
import {TokenBucket} from '../limits/token-bucket.ts';
import {ALGORITHMS} from './algorithms.ts';
import {answerLateRequests} from './late-requests.ts';
import {awaitRequest} from './request.ts';
import {SshConsole} from './ssh-console.ts';

/** A key exchange or a new session is a few bytes to ask for and much work to give, so it counts as this many. */
const HEAVY_REQUEST = 4096;
const SMALLEST_PACKET = 256;

/** What every connection is given. */
export interface Service {
  readonly hostKey: ParsedKey;
  readonly limits: Limits;
  /** Runs what a client asked for, and gives its exit status. */
  run(session: SshConsole): Promise<number>;
  log(line: string): void;
  /** For trouble that a stranger can cause as often as they like. */
  logRefusal(address: string, reason: string): void;
}

/** One client, from its first byte to its last. Whatever goes wrong here ends this connection and nothing else. */
export class Connection {
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #address: string;
  readonly #service: Service;
  readonly #traffic = new TokenBucket(TRAFFIC_RATE);
  readonly #sessions = new Set<SshConsole>();
  #client?: Client;
  #login?: Login;
  #caller?: Caller;
  #sessionsOpened = 0;
  #sessionsClosed = 0;
  #trouble?: string;
  #isEnding = false;
  #deadline?: NodeJS.Timeout;
  #throttle?: NodeJS.Timeout;

  constructor(socket: Socket, address: string, service: Service, rules: LoginRules) {
    this.#socket = socket;
    this.#address = address;
    this.#service = service;
    this.closed = new Promise((resolve) => socket.once('close', () => resolve(this.#tidyUp())));
    this.#awaitSession();

    // A server of its own, because ssh2 does not say which socket a client came in on.
    const config = {
      hostKeys: [{key: service.hostKey}],
      ident: SOFTWARE,
      algorithms: ALGORITHMS,
      keepaliveInterval: service.limits.keepAliveMs,
      keepaliveCountMax: KEEP_ALIVES_MISSED,
    };
    // Its types leave out that a key can be given ready parsed.
    new ssh2.Server(config as unknown as ssh2.ServerConfig, (client, {header}) =>
      this.#greet(client, new Login(rules, header.versions.software, (login, key) => this.#noteLogin(login, key))),
    ).injectSocket(socket);
    socket.on('data', ({length}) => this.#charge(length));
    socket.once('finish', () => this.#closeWithin(FAREWELL_MS));
  }

  /** Undefined until they have logged in. */
  get caller(): Caller | undefined {
    return this.#caller;
  }

  /** Tells each session why, and then hangs up. */
  end(reason: string): void {
    this.#isEnding = true;
    this.#closeWithin(FAREWELL_MS);
    for (const session of this.#sessions) session.end(reason);
    if (this.#sessions.size === 0) this.#socket.destroy();
  }

  /** Ends the connection if it came in with a key that is no longer among these. */
  endUnlessListed(keys: ReadonlySet<string>): void {
    const key = this.#caller?.key;
    if (key === undefined || keys.has(key)) return;
    this.expel('Your key is no longer admitted to this server.', 'no longer in the --allow file');
  }

  /** Ends it once, with a `reason` for the client and a `cause` for the log. */
  expel(reason: string, cause: string): void {
    if (this.#isEnding) return;
    this.#service.log(`dropped ${this.#address} ${this.#caller?.key ?? 'guest'}: ${cause}`);
    this.end(reason);
  }

  #greet(client: Client, login: Login): void {
    this.#client = client;
    this.#login = login;
    client.once('ready', () => answerLateRequests(client));
    let tries = 0;
    client.on('error', (error: Error & {level?: string}) => {
      this.#trouble ??= error.message;
      // After any other error ssh2 is saying goodbye. On a dead line it would wait for ever.
      if (error.level === 'client-timeout') this.#socket.destroy();
    });
    client.on('authentication', (attempt) => {
      if (++tries > MOST_LOGIN_TRIES) this.#hangUp('too many tries at logging in');
      else login.answer(attempt);
    });
    client.on('rekey', () => this.#charge(HEAVY_REQUEST));
    // Forwarding of every kind is refused by ssh2, for want of a listener.
    client.on('session', (accept, reject) => {
      const hasRoom =
        this.#sessionsOpened - this.#sessionsClosed < MOST_SESSIONS && this.#sessionsOpened < MOST_SESSIONS_EVER;
      if (this.#caller && !this.#isEnding && hasRoom) this.#open(accept(), this.#caller);
      else reject();
      this.#charge(HEAVY_REQUEST);
    });
  }

  #noteLogin(login: string, key: string | undefined): void {
    this.#caller = {address: this.#address, login, key};
  }

  #open(channel: ssh2.Session, caller: Caller): void {
    this.#sessionsOpened += 1;
    channel.once('close', () => {
      this.#sessionsClosed += 1;
    });
    awaitRequest(channel, (request) => {
      // ssh2 would go round for ever trying to fit its output into packets of no size.
      const {packetSize} = request.channel.outgoing as {packetSize: number};
      if (packetSize < SMALLEST_PACKET) return this.#hangUp('its packets are too small');
      const session = new SshConsole(caller, request, this.#socket);
      this.#sessions.add(session);
      if (!this.#isEnding) clearTimeout(this.#deadline);
      channel.once('close', () => session.hangUp());
      void session.run(this.#service.run).then(() => {
        this.#sessions.delete(session);
        this.#trouble ??= session.endedBecause;
        if (this.#sessions.size > 0 || this.#socket.destroyed) return;
        if (this.#isEnding) this.#socket.end();
        else this.#awaitSession();
      });
    });
  }

  #awaitSession(): void {
    const {loginMs} = this.#service.limits;
    const seconds = count(loginMs / 1000, 'second');
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#hangUp(`nothing was run for ${seconds}`), loginMs);
  }

  #charge(bytes: number): void {
    if (this.#socket.writableLength > MOST_OUTPUT_WAITING) this.#hangUp('not reading');
    const waitMs = this.#traffic.spend(bytes);
    if (waitMs === 0) return;
    this.#socket.pause();
    clearTimeout(this.#throttle);
    this.#throttle = setTimeout(() => this.#socket.resume(), waitMs);
  }

  #hangUp(trouble: string): void {
    this.#trouble ??= trouble;
    this.#client?.end();
    this.#socket.destroy();
  }

  #closeWithin(ms: number): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#socket.destroy(), ms);
  }

  #tidyUp(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#throttle);
    for (const session of this.#sessions) session.hangUp();
    if (this.#isEnding) return;
    const reasons = [this.#trouble ?? 'did not log in', ...(this.#login?.refusals ?? [])];
    if (!this.#caller) this.#service.logRefusal(this.#address, reasons.join('; '));
    else if (this.#trouble)
      this.#service.log(`dropped ${this.#address} ${this.#caller.key ?? 'guest'}: ${this.#trouble}`);
  }
}
