import * as z from 'zod/mini';
import {once} from '../../core/once.ts';
import {type CheckedGame, checkGame} from '../check-game.ts';
import {checkStoredName} from '../players/names.ts';
import {FORMAT, isObject, parseJson, refuseNewerFormat} from './format.ts';

/** Every line but a game. To add a type, give it a shape here and a case in `Ledger.add`. */
const eventShape = once(() => {
  // An id must pass for a name, since it is shown as one if its player's line is lost.
  const id = z.string().check(z.refine((text) => checkStoredName(text).ok));
  const at = z.iso.datetime({offset: true});
  const gameIds = z.readonly(z.array(z.string()));
  return z.discriminatedUnion('type', [
    z.object({type: z.literal('player'), id, name: id}),
    z.object({type: z.literal('merge'), from: id, into: id}),
    z.object({type: z.literal('local'), players: z.array(id)}),
    z.object({type: z.literal('key'), player: id, fingerprint: z.string()}),
    z.object({
      type: z.literal('honour'),
      id: z.string(),
      title: z.string(),
      game: z.string(),
      winner: id,
      entrants: z.int(),
      wonAt: at,
      decidedBy: z.optional(gameIds),
      tableGames: z.optional(gameIds),
    }),
    z.object({type: z.literal('season'), name: z.string(), at}),
    z.object({type: z.enum(['void', 'restore']), games: gameIds, at}),
    z.object({type: z.literal('unlink'), player: id, fingerprint: z.string(), at}),
    z.object({type: z.literal('ban'), player: id, digests: z.array(z.string()), reason: z.optional(z.string()), at}),
    z.object({type: z.enum(['unban', 'erase']), player: id, at}),
  ]);
});

export type Event = Readonly<z.infer<ReturnType<typeof eventShape>>>;

/** What one line of the log says. Only a `player` line holds a name: a game's players and winner are ids. */
export type Entry = ({readonly type: 'game'} & CheckedGame) | Event;

export const HEADING = `${JSON.stringify({format: FORMAT})}\n`;

export const lineFor = (entry: Entry): string =>
  JSON.stringify(entry.type === 'game' ? {type: 'game', ...entry.game} : entry);

export const checkEvent = (stored: unknown): Event | undefined => eventShape().safeParse(stored).data;

export function readEntry(line: Buffer, path: string): Entry | 'nothing' | 'damaged' {
  // Trimming also drops the carriage return or byte-order mark that an editor may have added.
  const text = line.toString().trim();
  if (text === '') return 'nothing';
  const stored = parseJson(text);
  if (!isObject(stored)) return 'damaged';
  refuseNewerFormat(stored, path);
  if (stored.type === undefined && stored.format === FORMAT) return 'nothing';
  if (stored.type !== 'game') return checkEvent(stored) ?? 'damaged';
  const checked = checkGame(stored);
  return checked.ok ? {type: 'game', ...checked.value} : 'damaged';
}
