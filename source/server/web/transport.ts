import {X509Certificate} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {createServer, type IncomingMessage, type ServerResponse, STATUS_CODES} from 'node:http';
import type {Socket} from 'node:net';
import {createSecureContext, type SecureContext, TLSSocket} from 'node:tls';
import {WebSocketServer} from 'ws';
import {Failure, reasonFor} from '../../core/failure.ts';
import {quote} from '../../core/text/text.ts';
import type {Tab} from '../client/channel.ts';
import type {ServerContext} from '../client/session.ts';
import {LARGEST_HEADERS, MOST_INPUT_WAITING, REQUEST_MS} from '../limits/limits.ts';
import {type Transport, turnAway} from '../listener.ts';
import {answerGet, answerPost, callerFor, failure, type Reply, type WebRequest} from './routes.ts';
import {originsFor, type SiteNames, securityHeaders} from './site.ts';
import {sizeFrom, WebConnection} from './web-connection.ts';

export interface WebOptions {
  readonly host: string;
  readonly webOrigin?: URL;
  /** The paths of PEM files. Both are given, or neither. */
  readonly tlsCert?: string;
  readonly tlsKey?: string;
}

/** A socket that has not been upgraded to a WebSocket. */
interface Pending {
  readonly address: string;
  /** The time limit on sending a request. */
  readonly timer: NodeJS.Timeout;
}

interface KnownTab {
  readonly tab: Tab;
  connection?: WebConnection;
}

const WRONG_HOST = 'This server is not known by that name. Its host can add the name with --web-origin.';
const WRONG_ORIGIN = 'That request came from another site.';

const rawResponse = (status: number, text: string): string =>
  `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n${text}\n`;

function readTls(certPath: string, keyPath: string): {secureContext: SecureContext; certificate: X509Certificate} {
  try {
    const [cert, key] = [readFileSync(certPath), readFileSync(keyPath)];
    return {secureContext: createSecureContext({cert, key}), certificate: new X509Certificate(cert)};
  } catch (error) {
    throw new Failure(
      `--tls-cert and --tls-key must be a certificate and its own key, as PEM files: ${reasonFor(error)}`,
    );
  }
}

/** HTTP and WebSocket. A socket carries one request, so the limits on connections are limits on requests too. */
export class WebTransport implements Transport {
  readonly port: number;
  readonly portOption = '--web';
  readonly #server: ServerContext;
  readonly #names: SiteNames;
  readonly #tls?: SecureContext;
  readonly #http = createServer({maxHeaderSize: LARGEST_HEADERS});
  readonly #webSockets = new WebSocketServer({noServer: true, clientTracking: false, maxPayload: MOST_INPUT_WAITING});
  readonly #pending = new Map<Socket, Pending>();
  /** The browser tabs that may reconnect, by sign-in and tab id. The least recently connected is first. */
  readonly #tabs = new Map<string, KnownTab>();

  constructor(port: number, {host, webOrigin: origin, tlsCert, tlsKey = ''}: WebOptions, server: ServerContext) {
    const {secureContext, certificate} = tlsCert === undefined ? {} : readTls(tlsCert, tlsKey);
    this.port = port;
    this.#server = server;
    this.#names = {host, origin, certificate};
    this.#tls = secureContext;
    this.#http.maxRequestsPerSocket = 1;
    this.#http.on('request', (message, response) => void this.#respond(message, response));
    this.#http.on('upgrade', (message, _socket, head) => this.#upgrade(message, head));
  }

  secure(socket: Socket): Socket {
    return this.#tls ? new TLSSocket(socket, {isServer: true, secureContext: this.#tls}) : socket;
  }

  refusal(reason: string): string {
    return rawResponse(503, reason);
  }

  accept(socket: Socket, address: string): void {
    const tooSlow = (): void => turnAway(socket, socket.bytesRead > 0 ? rawResponse(408, 'Too slow.') : '');
    const timer = setTimeout(tooSlow, REQUEST_MS);
    const lastChance = setTimeout(
      () => this.#pending.has(socket) && socket.destroy(),
      this.#server.limits.loginTime * 1000,
    );
    this.#pending.set(socket, {address, timer});
    socket.once('close', () => {
      this.#pending.delete(socket);
      clearTimeout(timer);
      clearTimeout(lastChance);
    });
    this.#http.emit('connection', socket);
  }

  close(): void {
    for (const socket of this.#pending.keys()) socket.destroy();
  }

  /** Checks the Host header, and the Origin if asked. Returns the request, or why it is refused. */
  #check(message: IncomingMessage, needsOrigin: boolean): WebRequest | {status: number; reason: string} {
    const address = this.#pending.get(message.socket)?.address;
    const origins = originsFor(message, this.#names);
    // Browsers send an Origin header with every form and WebSocket, and a page cannot forge it.
    if (origins.length === 0 || (needsOrigin && !origins.includes(message.headers.origin ?? ''))) {
      const [header, reason] = origins.length === 0 ? ['host', WRONG_HOST] : ['origin', WRONG_ORIGIN];
      this.#server.logRefusal(
        address ?? '',
        `the ${header} ${quote(String(message.headers[header] ?? ''))} is not ours`,
      );
      return {status: 403, reason};
    }
    if (!address || !message.url?.startsWith('/'))
      return {status: 400, reason: 'That is not an address on this server.'};
    return {server: this.#server, message, url: new URL(origins[0] + message.url), address};
  }

  async #reply(message: IncomingMessage): Promise<Reply> {
    const {method} = message;
    const request = this.#check(message, method === 'POST');
    if ('reason' in request) return failure(request.status, request.reason);
    if (method === 'POST') return answerPost(request);
    if (method === 'GET' || method === 'HEAD') return answerGet(request);
    return {status: 405, headers: {Allow: 'GET, HEAD, POST'}};
  }

  async #respond(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const {socket} = message;
    const pending = this.#pending.get(socket);
    message.once('end', () => clearTimeout(pending?.timer));
    const {status, headers, body, script} = await this.#reply(message).catch((error): Reply => {
      if (!socket.destroyed) this.#server.log(`error ${pending?.address}: ${reasonFor(error)}`);
      return failure(500, 'Something went wrong. Try again, or tell the host.');
    });
    clearTimeout(pending?.timer);
    response.writeHead(status, {
      ...securityHeaders(originsFor(message, this.#names), script),
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-store',
      Connection: 'close',
      ...headers,
    });
    response.end(body);
  }

  #upgrade(message: IncomingMessage, head: Buffer): void {
    const {socket} = message;
    const request = this.#check(message, true);
    if ('reason' in request) return turnAway(socket, rawResponse(request.status, request.reason));
    const query = Object.fromEntries(request.url.searchParams);
    if (request.url.pathname !== '/terminal') return turnAway(socket, rawResponse(404, 'There is no such page.'));
    const signedIn = callerFor(request);
    if (!signedIn.ok) return turnAway(socket, rawResponse(403, 'Sign in first.'));
    const caller = signedIn.value;

    this.#webSockets.handleUpgrade(message, socket, head, (webSocket) => {
      clearTimeout(this.#pending.get(socket)?.timer);
      this.#pending.delete(socket);
      const known: KnownTab = query.tab ? this.#tabWithId(`${caller.signIn} ${query.tab.slice(0, 40)}`) : {tab: {}};
      // The tab's last connection may be a dead line that has not timed out yet.
      known.connection?.end('The game is now open in another tab.');
      const terminal = {caller, size: sizeFrom(query), isPlain: 'plain' in query, tab: known.tab};
      known.connection = new WebConnection(webSocket, socket, this.#server, terminal);
    });
  }

  #tabWithId(id: string): KnownTab {
    const known = this.#tabs.get(id) ?? {tab: {}};
    this.#tabs.delete(id);
    this.#tabs.set(id, known);
    const [oldest = ''] = this.#tabs.keys();
    if (this.#tabs.size > this.#server.limits.maxConnections) this.#tabs.delete(oldest);
    return known;
  }
}
