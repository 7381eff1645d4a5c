import {X509Certificate} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {createServer, type IncomingMessage, type ServerResponse, STATUS_CODES} from 'node:http';
import type {Socket} from 'node:net';
import {createSecureContext, type SecureContext, TLSSocket} from 'node:tls';
import {WebSocketServer} from 'ws';
import {Failure, reasonFor} from '../../core/failure.ts';
import {quote} from '../../core/text/text.ts';
import type {Tab} from '../client/channel.ts';
import type {Service} from '../client/connection.ts';
import type {ServerContext} from '../client/session.ts';
import {LARGEST_HEADERS, MOST_INPUT_WAITING, REQUEST_MS} from '../limits/limits.ts';
import {type Transport, turnAway} from '../listener.ts';
import {failure, type Reply, Routes, type WebRequest} from './routes.ts';
import {isFromOurPage, originsFor, type SiteNames, securityHeaders} from './site.ts';
import {sizeFrom, WebConnection} from './web-connection.ts';

export interface WebOptions {
  readonly port: number;
  readonly origin?: URL;
  /** Paths of PEM files. */
  readonly tls?: {readonly cert: string; readonly key: string};
}

/** A socket that is still speaking HTTP. */
interface Pending {
  readonly address: string;
  readonly gone: AbortSignal;
  /** Cancels the time limit on sending a request. */
  stopTimer(): void;
}

interface KnownTab {
  readonly tab: Tab;
  connection?: WebConnection;
}

const WRONG_HOST = 'This server is not known by that name. Its host can add the name with --web-origin.';
const WRONG_ORIGIN = 'That request came from another site.';

const rawResponse = (status: number, text: string): string =>
  `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n${text}\n`;

function readTls(paths: NonNullable<WebOptions['tls']>): {context: SecureContext; certificate: X509Certificate} {
  try {
    const [cert, key] = [readFileSync(paths.cert), readFileSync(paths.key)];
    return {context: createSecureContext({cert, key}), certificate: new X509Certificate(cert)};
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
  readonly #service: Service;
  readonly #routes: Routes;
  readonly #names: SiteNames;
  readonly #tls?: SecureContext;
  readonly #http = createServer({maxHeaderSize: LARGEST_HEADERS});
  readonly #webSockets = new WebSocketServer({noServer: true, clientTracking: false, maxPayload: MOST_INPUT_WAITING});
  readonly #pending = new Map<Socket, Pending>();
  /** By sign-in and tab id, the least recently connected first. */
  readonly #tabs = new Map<string, KnownTab>();

  constructor(host: string, {port, origin, tls}: WebOptions, context: ServerContext, service: Service) {
    const {context: secureContext, certificate} = tls ? readTls(tls) : {};
    this.port = port;
    this.#service = service;
    this.#routes = new Routes(context);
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
    const gone = new AbortController();
    const sending = setTimeout(
      () => turnAway(socket, socket.bytesRead > 0 ? rawResponse(408, 'Too slow.') : ''),
      REQUEST_MS,
    );
    const whole = setTimeout(() => this.#pending.has(socket) && socket.destroy(), this.#service.limits.loginMs);
    this.#pending.set(socket, {address, gone: gone.signal, stopTimer: () => clearTimeout(sending)});
    socket.once('close', () => {
      this.#pending.delete(socket);
      clearTimeout(sending);
      clearTimeout(whole);
      gone.abort();
    });
    this.#http.emit('connection', socket);
  }

  close(): void {
    for (const socket of this.#pending.keys()) socket.destroy();
  }

  /** Gives the request, or why it is refused. */
  #check(message: IncomingMessage, needsOrigin: boolean): WebRequest | {status: number; reason: string} {
    const pending = this.#pending.get(message.socket);
    const [origin] = originsFor(message, this.#names);
    const refuse = (reason: string, header: 'host' | 'origin'): {status: number; reason: string} => {
      this.#service.logRefusal(
        pending?.address ?? '',
        `the ${header} ${quote(message.headers[header] ?? '')} is not ours`,
      );
      return {status: 403, reason};
    };
    if (!origin) return refuse(WRONG_HOST, 'host');
    if (needsOrigin && !isFromOurPage(message, this.#names)) return refuse(WRONG_ORIGIN, 'origin');
    if (!pending || !message.url?.startsWith('/'))
      return {status: 400, reason: 'That is not an address on this server.'};
    return {message, url: new URL(origin + message.url), address: pending.address, gone: pending.gone};
  }

  async #reply(message: IncomingMessage): Promise<Reply> {
    const {method} = message;
    const request = this.#check(message, method === 'POST');
    if ('reason' in request) return failure(request.status, request.reason);
    if (method === 'POST') return this.#routes.post(request);
    if (method === 'GET' || method === 'HEAD') return this.#routes.get(request);
    return {status: 405, headers: {Allow: 'GET, HEAD, POST'}};
  }

  async #respond(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const {socket} = message;
    const pending = this.#pending.get(socket);
    message.once('end', () => pending?.stopTimer());
    const {status, headers, body, script} = await this.#reply(message).catch((error): Reply => {
      if (!socket.destroyed) this.#service.log(`error ${pending?.address}: ${reasonFor(error)}`);
      return failure(500, 'Something went wrong. Try again, or tell the host.');
    });
    pending?.stopTimer();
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
    const signedIn = this.#routes.callerFor(request);
    if (!signedIn.ok) return turnAway(socket, rawResponse(403, 'Sign in first.'));
    const caller = signedIn.value;

    this.#webSockets.handleUpgrade(message, socket, head, (webSocket) => {
      this.#pending.get(socket)?.stopTimer();
      this.#pending.delete(socket);
      const known: KnownTab = query.tab ? this.#tabWithId(`${caller.signIn} ${query.tab.slice(0, 40)}`) : {tab: {}};
      // The tab's last connection may be a dead line that has not timed out yet.
      known.connection?.end('The game is now open in another tab.');
      const terminal = {caller, size: sizeFrom(query), isPlain: 'plain' in query, tab: known.tab};
      known.connection = new WebConnection(webSocket, socket, this.#service, terminal);
    });
  }

  #tabWithId(id: string): KnownTab {
    const known = this.#tabs.get(id) ?? {tab: {}};
    this.#tabs.delete(id);
    this.#tabs.set(id, known);
    const [oldest = ''] = this.#tabs.keys();
    if (this.#tabs.size > this.#service.limits.connections) this.#tabs.delete(oldest);
    return known;
  }
}
