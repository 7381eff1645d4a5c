// The host's commands reach a running server as items in the league. The server replaces each item with its reply.

import {randomUUID} from 'node:crypto';
import {setTimeout as delay} from 'node:timers/promises';
import {Failure, type Result, refuse, tryTo, valueOrFail} from '../../core/result.ts';
import type {KeyValueStore} from '../../league/league.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {hasServer} from '../folder-claim.ts';
import type {HostControls} from './controls.ts';

const PATIENCE_MS = 10_000;
const REPLY_CHECK_MS = 10;
const REQUEST_CHECK_MS = 50;

const METHODS = ['status', 'announce', 'kick', 'tournament', 'note'] as const;
type Method = (typeof METHODS)[number];

interface Exchange {
  readonly id: string;
  /** After this time the request is ignored, in case a killed command or a copied folder left it behind. */
  readonly expiresAt: number;
  readonly request?: {readonly method: Method; readonly values: readonly unknown[]};
  readonly reply?: Result<unknown>;
}

const exchangesIn = (league: ManagedLeague): KeyValueStore<Exchange> =>
  league.keyValueStore('host-requests', (stored) => (stored ?? undefined) as Exchange | undefined);

/** The server's end. If a method throws, the command fails with that message. Returns the function that stops polling. */
export function answerRequests(league: ManagedLeague, controls: HostControls): () => void {
  const exchanges = exchangesIn(league);
  // Even if its reply cannot be stored, a request is obeyed only once.
  const obeyed = new Set<string>();
  const replyTo = ({method, values}: NonNullable<Exchange['request']>): Result<unknown> =>
    METHODS.includes(method)
      ? tryTo(() => Reflect.apply(controls[method], controls, values))
      : refuse('The server is another version of tuckshop. Restart it.');
  const timer = setInterval(() => {
    try {
      const waiting = exchanges.all();
      if (waiting.length === 0) obeyed.clear();
      for (const {id, expiresAt, request} of waiting) {
        if (Date.now() > expiresAt) exchanges.remove(id);
        else if (request && !obeyed.has(id)) {
          obeyed.add(id);
          exchanges.put(id, {id, expiresAt, reply: replyTo(request)});
        }
      }
    } catch (error) {
      // The league has logged why it cannot be written to.
      if (!(error instanceof Failure)) throw error;
    }
  }, REQUEST_CHECK_MS);
  return () => clearInterval(timer);
}

/** The command's end: calls a method of the server's `HostControls`. Undefined if no server is running on the folder. */
export async function askServer<Name extends Method>(
  league: ManagedLeague,
  method: Name,
  ...values: Parameters<HostControls[Name]>
): Promise<ReturnType<HostControls[Name]> | undefined> {
  if (!hasServer(league.folder)) return undefined;
  const [exchanges, id, request] = [exchangesIn(league), randomUUID(), {method, values}];
  valueOrFail(await league.write(() => exchanges.put(id, {id, expiresAt: Date.now() + PATIENCE_MS, request})));
  try {
    for (const giveUpAt = performance.now() + PATIENCE_MS; performance.now() < giveUpAt; await delay(REPLY_CHECK_MS)) {
      const reply = exchanges.get(id)?.reply;
      if (reply) return valueOrFail(reply) as ReturnType<HostControls[Name]>;
      if (!hasServer(league.folder)) return undefined;
    }
    throw new Failure(`The server did not answer within ${PATIENCE_MS / 1000} seconds.`);
  } finally {
    await league.write(() => exchanges.remove(id));
  }
}
