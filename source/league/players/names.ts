import * as z from 'zod/mini';
import {memoize, once} from '../../core/memoize.ts';
import {checkBotName, checkName, computer, isBotName, LEVELS, levelNamed, nameKey} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';

export const checkStoredName = memoize((name): Result<string> => {
  const level = levelNamed(name);
  if (level) return accept(computer(level).name);
  const checked = isBotName(name.trim()) ? checkBotName(name) : checkName(name);
  return checked.ok ? checked : refuse(`${quote(name)} cannot be a name. ${checked.reason}`);
});

/** A player as stored in a saved game or a tournament. A person may have been renamed since. */
export const playerShape = once(() => {
  const name = z.string().check(z.refine((text) => checkStoredName(text).ok));
  return z.discriminatedUnion('kind', [
    z.object({kind: z.literal('person'), id: z.optional(z.string()), name}),
    z.object({kind: z.literal('bot'), id: z.optional(z.string()), name: name.check(z.refine(isBotName))}),
    z.object({kind: z.literal('guest'), name}),
    z.object({kind: z.literal('computer'), name, level: z.enum(LEVELS)}),
  ]);
});

const sortKey = memoize((name) => nameKey(name).normalize('NFD'));

/** Unlike a locale's order, this is the same on every machine. An accented letter sorts with its plain letter. */
export function compareNames(one: string, other: string): number {
  const [first, second] = [sortKey(one), sortKey(other)];
  return first < second ? -1 : Number(first > second);
}

const LONGEST_TYPED = 100;

/** Letters that Unicode does not split into a plain letter and an accent. */
const SPELT = new Map(Object.entries({ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i'}));

/** Small Latin letters and digits, which every keyboard and every `ssh` can send. "Zoë O'Neil" is zoeoneil. */
export const loginFrom = (text: string): string =>
  text
    .slice(0, LONGEST_TYPED)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, (letter) => SPELT.get(letter) ?? '');
