import {parseISO} from 'date-fns/parseISO';

/** Checked first, because `parseISO` guesses at a missing or mangled zone, and accepts a bare year as a date. */
const HAS_DAY_AND_ZONE = /^\d{4}-?\d\d-?\d\d[T ][\d:.,]{2,20} ?(Z|[+-]([01]\d|2[0-3])(:?\d\d)?)$/;

/** Reads an ISO 8601 time with its zone, also as databases write it, and gives it in UTC. */
export function readTime(typed: string): string | undefined {
  const text = typed.length < 50 ? typed.trim().toUpperCase() : '';
  if (!HAS_DAY_AND_ZONE.test(text)) return undefined;
  const time = parseISO(text.replace(/ (?=[Z+-])/, ''));
  return time.getUTCFullYear() >= 0 ? time.toISOString() : undefined;
}
