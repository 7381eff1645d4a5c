import {createHash, X509Certificate} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {createServer, type IncomingMessage, type ServerResponse, STATUS_CODES} from 'node:http';
import {isIP, type Socket} from 'node:net';
import {hostname} from 'node:os';
import {createSecureContext, type SecureContext, TLSSocket} from 'node:tls';
import {WebSocketServer} from 'ws';
import {Failure, reasonFor} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Tab} from '../client/channel.ts';
import {Connection, type ServerContext} from '../client/connection.ts';
import {LARGEST_HEADERS, MOST_INPUT_WAITING, REQUEST_MS} from '../limits/limits.ts';
import {type Transport, turnAway} from '../listener.ts';
import type {ServerOptions} from '../options.ts';
import {answerGet, answerPost, callerFor, failure, type Reply, type WebRequest} from './routes.ts';
import {servePage} from './web-connection.ts';

type KnownTab = Tab & {connection?: Connection};

const WRONG_HOST = 'This server is not known by that name. Its host can add the name with --web-origin.';
const WRONG_ORIGIN = 'That request came from another site.';
const HOST_HEADER = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

function isOurName(name: string, host: string, certificate?: X509Certificate): boolean {
  const [machine = ''] = hostname().split('.');
  const names = ['localhost', host, hostname(), machine, `${machine}.local`].map((each) => each.toLowerCase());
  return isIP(name.replace(/^\[|\]$/g, '')) > 0 || names.includes(name) || certificate?.checkHost(name) !== undefined;
}

/**
 * The origins that our own page would have for this request, or none if the Host header is not one of our names.
 * This stops DNS rebinding, where someone points their own domain at this machine. A bare IP address is safe.
 */
function originsFor(host: string, options: ServerOptions, certificate?: X509Certificate): string[] {
  const {webOrigin} = options;
  const direct = `${certificate ? 'https' : 'http'}://${host}`;
  if (!HOST_HEADER.test(host) || !URL.canParse(direct)) return [];
  const {hostname, origin} = new URL(direct);
  if (hostname === webOrigin?.hostname) return [webOrigin.origin];
  // A proxy may replace the Host header with the address that it uses to reach us.
  return isOurName(hostname, options.host, certificate) ? [origin, ...(webOrigin ? [webOrigin.origin] : [])] : [];
}

/** Stops a page from loading anything from elsewhere or being framed. Inline styles are allowed for xterm.js. */
function securityHeaders(origins: readonly string[], script?: string): Record<string, string> {
  const inline = script ? ` 'sha256-${createHash('sha256').update(script).digest('base64')}'` : '';
  const sockets = origins.map((origin) => origin.replace(/^http/, 'ws')).filter((origin) => !origin.includes('['));
  return {
    'Content-Security-Policy': [
      "default-src 'none'",
      `script-src 'self'${inline}`,
      "style-src 'self' 'unsafe-inline'",
      'img-src data:',
      // Safari before 15.4 does not count a WebSocket as 'self'.
      ["connect-src 'self'", ...sockets].join(' '),
      "form-action 'self'",
      "base-uri 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
    'X-Content-Type-Options': 'nosniff',
    // With no-referrer a browser would send its forms with "Origin: null".
    'Referrer-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
  };
}

const rawResponse = (status: number, text: string): string =>
  `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n${text}\n`;

function readTls(certPath: string, keyPath = ''): {secureContext: SecureContext; certificate: X509Certificate} {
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
export function webTransport(server: ServerContext): Transport {
  const {options} = server;
  const {secureContext, certificate} = options.tlsCert === undefined ? {} : readTls(options.tlsCert, options.tlsKey);
  const http = createServer({maxHeaderSize: LARGEST_HEADERS});
  const webSockets = new WebSocketServer({noServer: true, clientTracking: false, maxPayload: MOST_INPUT_WAITING});
  /** The sockets that have not been upgraded to a WebSocket, each with its time limit on sending a request. */
  const pending = new Map<Socket, {readonly address: string; readonly timer: NodeJS.Timeout}>();
  /** The browser tabs that may reconnect, by sign-in and tab id. The least recently connected is first. */
  const tabs = new Map<string, KnownTab>();

  /** Checks the Host header, and the Origin if asked. Returns the request, or why it is refused. */
  function check(message: IncomingMessage, needsOrigin: boolean): WebRequest | {status: number; reason: string} {
    const address = pending.get(message.socket)?.address;
    const origins = originsFor(message.headers.host ?? '', options, certificate);
    // Browsers send an Origin header with every form and WebSocket, and a page cannot forge it.
    if (origins.length === 0 || (needsOrigin && !origins.includes(message.headers.origin ?? ''))) {
      const [header, reason] = origins.length === 0 ? ['host', WRONG_HOST] : ['origin', WRONG_ORIGIN];
      server.logRefusal(address ?? '', `the ${header} ${quote(String(message.headers[header] ?? ''))} is not ours`);
      return {status: 403, reason};
    }
    if (!address || !message.url?.startsWith('/'))
      return {status: 400, reason: 'That is not an address on this server.'};
    return {server, message, url: new URL(origins[0] + message.url), address};
  }

  async function reply(message: IncomingMessage): Promise<Reply> {
    const {method} = message;
    const request = check(message, method === 'POST');
    if ('reason' in request) return failure(request.status, request.reason);
    if (method === 'POST') return answerPost(request);
    if (method === 'GET' || method === 'HEAD') return answerGet(request);
    return {status: 405, headers: {Allow: 'GET, HEAD, POST'}};
  }

  async function respond(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const {socket} = message;
    const {address, timer} = pending.get(socket) ?? {};
    message.once('end', () => clearTimeout(timer));
    const {status, headers, body, script} = await reply(message).catch((error): Reply => {
      if (!socket.destroyed) server.log(`error ${address}: ${reasonFor(error)}`);
      return failure(500, 'Something went wrong. Try again, or tell the host.');
    });
    clearTimeout(timer);
    response.writeHead(status, {
      ...securityHeaders(originsFor(message.headers.host ?? '', options, certificate), script),
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-store',
      Connection: 'close',
      ...headers,
    });
    response.end(body);
  }

  function upgrade(message: IncomingMessage, head: Buffer): void {
    const {socket} = message;
    const request = check(message, true);
    if ('reason' in request) return turnAway(socket, rawResponse(request.status, request.reason));
    const query = Object.fromEntries(request.url.searchParams);
    if (request.url.pathname !== '/terminal') return turnAway(socket, rawResponse(404, 'There is no such page.'));
    const signedIn = callerFor(request);
    if (!signedIn.ok) return turnAway(socket, rawResponse(403, 'Sign in first.'));
    const caller = signedIn.value;

    webSockets.handleUpgrade(message, socket, head, (webSocket) => {
      clearTimeout(pending.get(socket)?.timer);
      pending.delete(socket);
      const tab: KnownTab = query.tab ? tabWithId(`${caller.signIn} ${query.tab.slice(0, 40)}`) : {};
      // The tab's last connection may be a dead line that has not timed out yet.
      tab.connection?.end('The game is now open in another tab.');
      tab.connection = new Connection(socket, caller.address, server);
      servePage(tab.connection, caller, webSocket, query, tab);
    });
  }

  function tabWithId(id: string): KnownTab {
    const known = tabs.get(id) ?? {};
    tabs.delete(id);
    tabs.set(id, known);
    const [oldest = ''] = tabs.keys();
    if (tabs.size > options.maxConnections) tabs.delete(oldest);
    return known;
  }

  function accept(socket: Socket, address: string): void {
    const tooSlow = (): void => turnAway(socket, socket.bytesRead > 0 ? rawResponse(408, 'Too slow.') : '');
    const timer = setTimeout(tooSlow, REQUEST_MS);
    const lastChance = setTimeout(() => pending.has(socket) && socket.destroy(), options.loginTime * 1000);
    pending.set(socket, {address, timer});
    socket.once('close', () => {
      pending.delete(socket);
      clearTimeout(timer);
      clearTimeout(lastChance);
    });
    http.emit('connection', socket);
  }

  http.maxRequestsPerSocket = 1;
  http.on('request', respond).on('upgrade', (message, _socket, head) => upgrade(message, head));
  server.stopping.addEventListener('abort', () => {
    for (const socket of pending.keys()) socket.destroy();
  });
  return {
    secure: (socket) => (secureContext ? new TLSSocket(socket, {isServer: true, secureContext}) : socket),
    refusal: (reason) => rawResponse(503, reason),
    accept,
  };
}
