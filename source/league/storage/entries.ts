import * as z from 'zod/mini';
import {once} from '../../core/once.ts';
import {type CheckedGame, checkGame} from '../check-game.ts';
import type {Honour} from '../league.ts';
import {checkStoredName} from '../players/names.ts';
import {FORMAT, isObject, parseJson, refuseNewerFormat} from './format.ts';

export interface Rename {
  readonly type: 'rename';
  readonly from: string;
  readonly to: string;
}

/** Something other than a game that must outlive the conf file. */
export type Event =
  | {readonly type: 'local'; readonly names: readonly string[]}
  | {readonly type: 'key'; readonly name: string; readonly fingerprint: string}
  | ({readonly type: 'honour'} & Honour)
  | Rename;

/** What one line of the log says. */
export type Entry = ({readonly type: 'game'} & CheckedGame) | Event;

export const HEADING = `${JSON.stringify({format: FORMAT})}\n`;

export const lineFor = (entry: Entry): string =>
  JSON.stringify(entry.type === 'game' ? {type: 'game', ...entry.game} : entry);

const eventShape = once(() => {
  const name = z.string().check(z.refine((text) => checkStoredName(text).ok));
  return z.discriminatedUnion('type', [
    z.object({type: z.literal('local'), names: z.array(name)}),
    z.object({type: z.literal('key'), name, fingerprint: z.string()}),
    z.object({type: z.literal('rename'), from: name, to: name}),
    z.object({
      type: z.literal('honour'),
      id: z.string(),
      title: z.string(),
      game: z.string(),
      winner: name,
      entrants: z.int(),
      wonAt: z.iso.datetime({offset: true}),
    }),
  ]);
});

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
