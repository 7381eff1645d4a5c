import {type AddressInfo, createServer, type Server as Listener, type Socket} from 'node:net';
import {Failure, reasonFor} from '../core/failure.ts';
import {quote} from '../core/text/text.ts';
import type {Service} from './client/connection.ts';
import {addressOf, type ConnectionLimiter} from './limits/connection-limiter.ts';

/** SSH or HTTP: what is done with the sockets that arrive at one port. */
export interface Transport {
  readonly port: number;
  /** The command-line option that sets the port. */
  readonly portOption: string;
  /** Wraps a socket in TLS, if this transport uses it. */
  secure?(socket: Socket): Socket;
  accept(socket: Socket, address: string): void;
  /** Closes any sockets that are not a `Connection`. */
  close?(): void;
  /** The bytes that tell a client why it was turned away. */
  refusal(reason: string): Buffer | string;
}

/** A whole school may connect in the same second. */
const BACKLOG = 2048;
const LINGER_MS = 1000;

export const addressText = ({address, family, port}: AddressInfo): string =>
  `${family === 'IPv6' ? `[${address}]` : address}:${port}`;

function whyNotListening(error: NodeJS.ErrnoException, host: string, {port, portOption}: Transport): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. Pick another with ${portOption}.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Pick one above 1023 with ${portOption}.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return `${quote(host)} is not an address of this machine. --host 0.0.0.0 listens on all of them.`;
    default:
      return `Cannot listen on ${host}:${port}: ${reasonFor(error)}`;
  }
}

/** Closing with the client's greeting unread would send a reset, which could overtake the reason. */
export function turnAway(socket: Socket, refusal: Buffer | string): void {
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.once('close', () => clearTimeout(timer));
  socket.resume().end(refusal);
}

/** Every transport shares one `limiter`, so the limits on connections cover them all together. */
export function listen(
  host: string,
  transport: Transport,
  limiter: ConnectionLimiter,
  service: Service,
): Promise<Listener> {
  const receive = (plain: Socket): void => {
    // A socket that was reset straight away has no address left.
    if (!plain.on('error', () => plain.destroy()).remoteAddress) return void plain.destroy();
    const address = addressOf(plain.remoteAddress ?? '');
    const place = limiter.admit(address);
    const socket = transport.secure?.(plain).on('error', () => plain.destroy()) ?? plain;
    if (place.ok) {
      plain.once('close', place.value);
      return transport.accept(socket, address);
    }
    service.logRefusal(address, place.reason);
    turnAway(socket, transport.refusal(place.reason));
  };
  return new Promise((resolve, reject) => {
    const listener = createServer({noDelay: true}, receive);
    listener.once('error', (error) => reject(new Failure(whyNotListening(error, host, transport))));
    listener.listen({host, port: transport.port, backlog: BACKLOG}, () => {
      // Running out of file descriptors, say. The listener carries on.
      resolve(listener.on('error', (error) => service.log(`warning ${reasonFor(error)}`)));
    });
  });
}
