import * as z from 'zod/mini';
import {accept, type Result, refuse} from '../../core/result.ts';
import {graphemes, UNPRINTABLE} from '../../core/text/text.ts';
import {orderShape} from './tournament-orders.ts';

export const requestShape = z.discriminatedUnion('do', [
  z.object({do: z.literal('status')}),
  z.object({do: z.literal('announce'), text: z.string()}),
  z.object({do: z.literal('kick'), name: z.string(), reason: z.optional(z.string())}),
  z.object({do: z.literal('tournament'), order: orderShape}),
  /** The change is in the league already. The server acts on it, and logs this line. */
  z.object({do: z.literal('note'), line: z.string()}),
]);

export type Request = z.infer<typeof requestShape>;

export interface Status {
  readonly address: string;
  readonly online: readonly string[];
  /** Live ones between people, in play or paused. */
  readonly games: number;
  readonly slowGames: number;
  readonly connections: number;
  /** In seconds. */
  readonly uptime: number;
  /** Those that are not over. */
  readonly tournaments: readonly {id: string; title: string; progress: string; waitingFor: readonly string[]}[];
}

export interface Replies {
  status: Status;
  announce: {readonly told: number};
  kick: {readonly ended: number};
  /** What to tell the host. */
  tournament: string;
  note: {readonly isNoted: true};
}

const LONGEST_MESSAGE = 200;

/** For text that the host sends to players' terminals. `what` begins a sentence: "An announcement". */
export function checkMessage(typed: string, what: string): Result<string> {
  const text = typed.trim();
  if (text === '') return refuse(`${what} cannot be empty.`);
  if (UNPRINTABLE.test(text)) return refuse(`${what} is one line, with no control or direction-changing characters.`);
  const isTooLong = text.length > 16 * LONGEST_MESSAGE || graphemes(text).length > LONGEST_MESSAGE;
  return isTooLong ? refuse(`${what} can have ${LONGEST_MESSAGE} characters at most.`) : accept(text);
}
