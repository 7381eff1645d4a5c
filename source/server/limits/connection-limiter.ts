import type {Socket} from 'node:net';
import {accept, type Result, refuse} from '../../core/result.ts';
import {arrivalRate, type Limits} from './limits.ts';
import {TokenBuckets} from './token-bucket.ts';

const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;

/** What the limits count as one address. A single IPv6 customer is given a whole /64. */
export function addressOf(ip: string): string {
  const plain = ip.replace(/^::ffff:(?=\d+\.)/, '');
  if (!plain.includes(':')) return plain;
  const [before = [], after = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, IPV6_GROUPS - before.length - after.length)).fill('0');
  return `${[...before, ...zeros, ...after].slice(0, NETWORK_GROUPS).join(':')}::/64`;
}

/** Counts connections in and out. */
export class ConnectionLimiter {
  readonly #limits: Limits;
  readonly #arrivals: TokenBuckets;
  readonly #inside = new Map<string, number>();
  #total = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#arrivals = new TokenBuckets(arrivalRate(limits));
  }

  /** Gives the function that frees the place. */
  admit(address: string): Result<() => void> {
    const {connections, connectionsPerAddress} = this.#limits;
    if (this.#total >= connections) return refuse('The server is full. Try again in a few minutes.');
    if ((this.#inside.get(address) ?? 0) >= connectionsPerAddress) {
      return refuse(`Too many connections from your address: the limit is ${connectionsPerAddress}.`);
    }
    if (!this.#arrivals.has(address)) return refuse('Your address is connecting too often. Wait a few seconds.');
    this.#arrivals.spend(address);
    this.#count(address, 1);
    return accept(() => this.#count(address, -1));
  }

  #count(address: string, change: number): void {
    const inside = (this.#inside.get(address) ?? 0) + change;
    if (inside > 0) this.#inside.set(address, inside);
    else this.#inside.delete(address);
    this.#total += change;
  }
}

export const SOFTWARE = 'tuckshop';

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const BLOCK = 8;
const LEAST_PADDING = 4;
const LINGER_MS = 1000;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** RFC 4253 allows a disconnection before any keys are agreed, so a refusal that `ssh` prints costs no cryptography. */
export function turnAway(socket: Socket, reason: string): void {
  const text = Buffer.from(reason);
  const noLanguage = uint32(0);
  const fields = [Buffer.of(DISCONNECT), uint32(TOO_MANY_CONNECTIONS), uint32(text.length), text, noLanguage];
  const payload = Buffer.concat(fields);
  const padding = LEAST_PADDING + BLOCK - ((4 + 1 + payload.length + LEAST_PADDING) % BLOCK);
  const packet = [uint32(1 + payload.length + padding), Buffer.of(padding), payload, Buffer.alloc(padding)];

  // Closing with the client's greeting unread would send a reset, which could overtake the reason.
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  socket.on('error', () => socket.destroy()).on('close', () => clearTimeout(timer));
  socket.resume().end(Buffer.concat([Buffer.from(`SSH-2.0-${SOFTWARE}\r\n`), ...packet]));
}
