import * as z from 'zod/mini';
import {memoize, once} from '../../core/memoize.ts';
import {checkBotName, checkName, computer, isBotName, LEVELS, levelNamed, nameKey} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';

export const cachedKey = memoize(nameKey);

/** A person's or a bot's name, or that of one of the computer's levels. */
export const checkStoredName = memoize((name): Result<string> => {
  const level = levelNamed(name);
  if (level) return accept(computer(level).name);
  const checked = isBotName(name.trim()) ? checkBotName(name) : checkName(name);
  return checked.ok ? checked : refuse(`${quote(name)} cannot be a name. ${checked.reason}`);
});

/** A player as a saved game or a tournament holds one. A person's name is only what it was at the time. */
export const playerShape = once(() => {
  const name = z.string().check(z.refine((text) => checkStoredName(text).ok));
  return z.discriminatedUnion('kind', [
    z.object({kind: z.literal('person'), id: z.optional(z.string()), name}),
    z.object({kind: z.literal('bot'), id: z.optional(z.string()), name: name.check(z.refine(isBotName))}),
    z.object({kind: z.literal('guest'), name}),
    z.object({kind: z.literal('computer'), name, level: z.enum(LEVELS)}),
  ]);
});
