// The host's commands reach a running server as items in the league, which the server replaces with its replies.

import {randomUUID} from 'node:crypto';
import {setTimeout as delay} from 'node:timers/promises';
import {Failure, reasonFor} from '../../core/failure.ts';
import type {KeyValueStore, League} from '../../league/league.ts';
import {isObject} from '../../league/storage/format.ts';
import {hasServer} from '../folder-claim.ts';
import {type Replies, type Request, requestShape} from './messages.ts';

const PATIENCE_MS = 10_000;
const REPLY_CHECK_MS = 10;
const REQUEST_CHECK_MS = 50;

interface Exchange {
  readonly id: string;
  /** Nobody is waiting after this, so a request that a killed command or a copied folder left is never obeyed. */
  readonly expiresAt: number;
  readonly request?: Request;
  readonly reply?: unknown;
  readonly failure?: string;
}

const exchangesIn = (league: League): KeyValueStore<Exchange> =>
  league.keyValueStore('host-requests', (stored) => (isObject(stored) ? (stored as unknown as Exchange) : undefined));

/** The server's end. If `answer` throws, the command fails with that message. Returns the function that closes it. */
export function answerRequests(league: League, answer: (request: Request) => unknown): () => void {
  const exchanges = exchangesIn(league);
  // Even if its reply cannot be stored, a request is obeyed only once.
  const obeyed = new Set<string>();
  const replyTo = (request: Request): Pick<Exchange, 'reply' | 'failure'> => {
    try {
      return {reply: answer(requestShape.parse(request))};
    } catch (error) {
      return {failure: reasonFor(error)};
    }
  };
  const answerAll = (): void => {
    const waiting = exchanges.all();
    if (waiting.length === 0) obeyed.clear();
    for (const {id, expiresAt, request} of waiting) {
      if (Date.now() > expiresAt) exchanges.remove(id);
      else if (request && !obeyed.has(id)) {
        obeyed.add(id);
        exchanges.put(id, {id, expiresAt, ...replyTo(request)});
      }
    }
  };
  const timer = setInterval(() => {
    try {
      answerAll();
    } catch (error) {
      // The league has logged why it cannot be written to.
      if (!(error instanceof Failure)) throw error;
    }
  }, REQUEST_CHECK_MS);
  return () => clearInterval(timer);
}

/** The command's end. Undefined if no server is running on the folder. */
export async function askServer<Kind extends Request['do']>(
  league: League,
  request: Request & {do: Kind},
): Promise<Replies[Kind] | undefined> {
  if (!hasServer(league.folder)) return undefined;
  const [exchanges, id] = [exchangesIn(league), randomUUID()];
  const posted = await league.write(() => exchanges.put(id, {id, expiresAt: Date.now() + PATIENCE_MS, request}));
  if (!posted.ok) throw new Failure(posted.reason);
  try {
    for (const giveUpAt = performance.now() + PATIENCE_MS; performance.now() < giveUpAt; await delay(REPLY_CHECK_MS)) {
      const exchange = exchanges.get(id);
      if (exchange?.failure) throw new Failure(exchange.failure);
      if (exchange && !exchange.request) return exchange.reply as Replies[Kind];
      if (!hasServer(league.folder)) return undefined;
    }
    throw new Failure(`The server did not answer within ${PATIENCE_MS / 1000} seconds.`);
  } finally {
    await league.write(() => exchanges.remove(id));
  }
}
