import {bot, isBotName} from '../../core/players.ts';
import {keyOf} from '../players/names.ts';
import type {Roster} from '../players/roster.ts';
import {sizeOf} from '../storage/disk.ts';
import {readEntry} from '../storage/entries.ts';
import {LOG_START, scanLines} from '../storage/log.ts';

/** All that would show who a player was, and what is to stand in its place. */
export interface Traces {
  /** The new name for each of their ids. */
  readonly ids: ReadonlyMap<string, string>;
  readonly newName: string;
  /** Every name that they have had, except any that someone else has now. */
  readonly names: readonly string[];
  readonly fingerprints: readonly string[];
  /** Everyone else's present name, by id. */
  readonly others: ReadonlyMap<string, string>;
}

const WORDS = ['"player"', '"key"'].map((word) => Buffer.from(word));

function nextNumber({summary}: Roster): number {
  const numberIn = (name: string): number => Number(/^former player (\d{1,5})\D*$/.exec(keyOf(name))?.[1] ?? 0);
  return 1 + summary.players.reduce((highest, {name}) => Math.max(highest, numberIn(name)), 0);
}

const othersIn = (roster: Roster, ids: ReadonlyMap<string, string>): Map<string, string> =>
  new Map(roster.summary.players.flatMap(({id, name}) => (ids.has(id) ? [] : [[id, name]])));

export function tracesOf(roster: Roster, id: string, logPath: string): Traces {
  // A bot's label is what keeps its games out of the people's table.
  const label = isBotName(roster.withId(id)?.name ?? '') ? bot('').name : '';
  const stem = `Former player ${nextNumber(roster)}`;
  const newName = stem + label;
  // A game between two who were merged still needs two names.
  const suffix = (at: number): string => (at === 0 ? '' : String.fromCharCode(97 + (at % 26)));
  const ids = new Map(roster.idsOf(id).map((each, at) => [each, stem + suffix(at) + label]));
  const names = new Set(roster.summary.players.flatMap((player) => (ids.has(player.id) ? player.name : [])));
  const fingerprints = new Set<string>();
  scanLines(logPath, LOG_START, sizeOf(logPath), ({bytes}) => {
    const entry = WORDS.some((word) => bytes.includes(word)) ? readEntry(bytes, logPath) : 'nothing';
    if (typeof entry === 'string') return;
    if (entry.type === 'player' && ids.has(entry.id)) names.add(entry.name);
    if (entry.type === 'key' && ids.has(entry.player)) fingerprints.add(entry.fingerprint);
  });
  const isFree = (name: string): boolean => ids.has(roster.named(name)?.id ?? id);
  const othersKeys = new Set(roster.summary.players.flatMap((player) => (ids.has(player.id) ? [] : player.keys)));
  return {
    ids,
    newName,
    names: [...names].filter(isFree),
    fingerprints: [...fingerprints].filter((key) => !othersKeys.has(key)),
    others: othersIn(roster, ids),
  };
}

/** What is left to go by once the log has forgotten their names. */
export function tracesOfErased(roster: Roster): Traces {
  const erased = roster.summary.players.filter(({id}) => roster.withId(id)?.isErased);
  const ids = new Map(erased.map(({id, name}) => [id, name]));
  return {ids, newName: '', names: [], fingerprints: [], others: othersIn(roster, ids)};
}
