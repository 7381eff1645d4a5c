import * as z from 'zod/mini';
import {once} from '../../core/once.ts';
import {computer, guest, LEVELS, type Player, person} from '../../core/players.ts';
import {checkStoredName} from './names.ts';

/** A player as a saved game or a tournament holds one. */
export const playerShape = once(() =>
  z.pipe(
    z.object({
      name: z.string().check(z.refine((name) => checkStoredName(name).ok)),
      level: z.optional(z.enum(LEVELS)),
      guest: z.optional(z.boolean()),
    }),
    z.transform(
      (stored): Player => (stored.level ? computer(stored.level) : (stored.guest ? guest : person)(stored.name)),
    ),
  ),
);

export function storedPlayer({kind, ...player}: Player): object {
  return kind === 'guest' ? {...player, guest: true} : player;
}
