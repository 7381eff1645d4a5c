import * as z from 'zod/mini';
import {once} from '../../core/memoize.ts';
import {isBotName, LEVELS} from '../../core/players/players.ts';
import {checkStoredName} from './names.ts';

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
