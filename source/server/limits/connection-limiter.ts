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
