import * as z from 'zod/mini';
import {accept, type Result, refuse} from '../core/result.ts';
import {count} from '../core/text/text.ts';
import {DAY_MS, MINUTE_MS} from '../core/time/clock.ts';

/** This limit also keeps every deadline within the 24 days that a timer can wait. */
export const MOST_DAYS = 14;

/** The limit on one player's slow games and offers together. A tournament's games are extra. */
export const MOST_SLOW_GAMES = 20;

export const NOT_FOR_GUESTS = 'A guest cannot play over days, because we would not know you next time.';

export const paceShape = () => ({
  /** A live game's own clock, in place of the server's. */
  clockMs: z.optional(z.int().check(z.gte(0), z.lte(MOST_DAYS * DAY_MS))),
  days: z.optional(z.int().check(z.gte(1), z.lte(MOST_DAYS))),
});

/** How long each move may take. With neither field, the game is live and on the server's clock. */
export type Pace = Readonly<z.infer<z.ZodMiniObject<ReturnType<typeof paceShape>>>>;

export const paceOf = ({clockMs, days}: Pace): Pace => ({clockMs, days});

export const checkDays = (days: number): Result<number> =>
  Number.isInteger(days) && days >= 1 && days <= MOST_DAYS
    ? accept(days)
    : refuse(`A move can be given from 1 to ${MOST_DAYS} days.`);

/** "3 days a move". Undefined for the server's own clock. */
export function describePace({clockMs, days}: Pace): string | undefined {
  if (days !== undefined) return `${count(days, 'day')} a move`;
  if (!clockMs) return clockMs === 0 ? 'no clock' : undefined;
  return `${clockMs % MINUTE_MS === 0 ? count(clockMs / MINUTE_MS, 'minute') : count(clockMs / 1000, 'second')} a move`;
}

export const withPace = (text: string, pace: Pace): string => [text, describePace(pace)].filter(Boolean).join(', ');
