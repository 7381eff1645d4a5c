import {type AddressInfo, createServer, type Socket} from 'node:net';
import {accept, Failure, reasonFor, refuse} from '../core/result.ts';
import {quote} from '../core/text/text.ts';
import type {ServerContext} from './client/connection.ts';
import {RateLimit} from './limits/rates.ts';
import type {ServerOptions} from './options.ts';

/** Handles the sockets that arrive at one port, as SSH or as HTTP. */
export interface Transport {
  /** Wraps a socket in TLS, if this transport uses it. */
  secure?(socket: Socket): Socket;
  accept(socket: Socket, address: string): void;
  /** The bytes that tell a client why it was turned away. */
  refusal(reason: string): Buffer | string;
}

type PortOption = 'port' | 'web';

/** The queue of sockets waiting to be accepted is long, since a whole school may connect in the same second. */
const BACKLOG = 2048;
const LINGER_MS = 1000;

/** The address that limits are counted against. For IPv6 that is the /64, since one customer is given a whole /64. */
export function addressOf(ip: string): string {
  const plain = ip.replace(/^::ffff:(?=\d+\.)/, '');
  if (!plain.includes(':')) return plain;
  const [before = [], after = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - before.length - after.length)).fill('0');
  return `${[...before, ...zeros, ...after].slice(0, 4).join(':')}::/64`;
}

export function connectionLimiter({maxConnections, maxPerAddress}: ServerOptions): ServerContext['admit'] {
  // The burst lets everyone behind an address reconnect together, several times over.
  const arrivals = new RateLimit({burst: 10 * maxPerAddress, perSecond: maxPerAddress / 10});
  /** The address of each open socket. */
  const open: string[] = [];
  return (address) => {
    if (open.length >= maxConnections) return refuse('The server is full. Try again in a few minutes.');
    if (open.filter((other) => other === address).length >= maxPerAddress) {
      return refuse(`Too many connections from your address: the limit is ${maxPerAddress}.`);
    }
    if (!arrivals.has(address)) return refuse('Your address is connecting too often. Wait a few seconds.');
    arrivals.spend(1, address);
    open.push(address);
    return accept(() => void open.splice(open.indexOf(address), 1));
  };
}

export const addressText = ({address, family, port}: AddressInfo): string =>
  `${family === 'IPv6' ? `[${address}]` : address}:${port}`;

function whyNotListening(error: NodeJS.ErrnoException, option: PortOption, options: ServerOptions): string {
  const {host, [option]: port} = options;
  const {code = ''} = error;
  if (code === 'EADDRINUSE') return `Port ${port} is already in use on ${host}. Pick another with --${option}.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Pick one above 1023 with --${option}.`;
  return ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(code)
    ? `${quote(host)} is not an address of this machine. --host 0.0.0.0 listens on all of them.`
    : `Cannot listen on ${host}:${port}: ${reasonFor(error)}`;
}

/** Sends a refusal and closes. Input is drained, since closing with unread input resets the socket and loses the refusal. */
export function turnAway(socket: Socket, refusal: Buffer | string): void {
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.once('close', () => clearTimeout(timer));
  socket.resume().end(refusal);
}

export function listen(option: PortOption, transport: Transport, server: ServerContext): Promise<AddressInfo> {
  const {options, admit} = server;
  const receive = (plain: Socket): void => {
    // A socket that was reset straight away has no address left.
    if (!plain.on('error', () => plain.destroy()).remoteAddress) return void plain.destroy();
    const address = addressOf(plain.remoteAddress ?? '');
    const place = admit(address);
    const socket = transport.secure?.(plain).on('error', () => plain.destroy()) ?? plain;
    if (place.ok) {
      plain.once('close', place.value);
      return transport.accept(socket, address);
    }
    server.logRefusal(address, place.reason);
    turnAway(socket, transport.refusal(place.reason));
  };
  return new Promise((resolve, reject) => {
    const listener = createServer({noDelay: true}, receive);
    listener.once('error', (error) => reject(new Failure(whyNotListening(error, option, options))));
    listener.listen({host: options.host, port: options[option], backlog: BACKLOG, signal: server.stopping}, () => {
      // A later error, such as running out of file descriptors, does not stop the listener.
      listener.on('error', (error) => server.log(`warning ${reasonFor(error)}`));
      resolve(listener.address() as AddressInfo);
    });
  });
}
