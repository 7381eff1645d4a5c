import {checkName} from '../../core/players.ts';
import {FORMAT, isObject, parseJson, refuseNewerFormat} from '../storage/format.ts';
import type {LogConversion} from './format-1-log.ts';

type Fields = Record<string, unknown>;
type Convert = (stored: Fields, log: LogConversion) => Fields;

const VENUES = new Map<unknown, string>([
  ['remote', 'ssh-solo'],
  ['online', 'ssh-versus'],
]);

function convertPlayer(stored: unknown, idOf: (name: string) => string | undefined): unknown {
  if (!isObject(stored) || typeof stored.name !== 'string') return stored;
  const {name, level, guest} = stored;
  if (level) return {kind: 'computer', name, level};
  return guest ? {kind: 'guest', name} : {kind: 'person', id: idOf(name), name};
}

/** A saved game or a tournament. */
function withPlayers(stored: Fields, field: string, idOf: (name: string) => string | undefined): Fields {
  const players = stored[field];
  if (!Array.isArray(players)) return stored;
  const venue = VENUES.get(stored.venue) ?? stored.venue;
  return {...stored, venue, [field]: players.map((player) => convertPlayer(player, idOf))};
}

const convertGame: Convert = (stored, log) => withPlayers(stored, 'players', (name) => log.idOf(name));

const pairsIn = ({items}: Fields): [string, unknown][] | undefined =>
  Array.isArray(items) && items.every((item) => Array.isArray(item) && typeof item[0] === 'string') ? items : undefined;

const convertShared: Convert = (stored, log) => ({
  items:
    pairsIn(stored)?.map(([key, item]) => {
      if (!isObject(item)) return [key, item];
      // Until a tournament at one keyboard starts, a name in it may be a newcomer's that someone else once had.
      const holdsItsNames = item.started || item.venue !== 'local';
      return [key, withPlayers(item, 'entrants', (name) => (holdsItsNames ? log.idOf(name) : undefined))];
    }) ?? stored.items,
});

/** Where an item was written under an old name as well, the later of the two is kept. */
const convertByPlayer: Convert = (stored, log) => {
  const idOf = (name: string): string => log.idOf(name) ?? (checkName(name).ok ? log.enrol(name, 'mention') : name);
  const pairs = pairsIn(stored);
  return {items: pairs ? [...new Map(pairs.map(([name, item]) => [idOf(name), item]))] : stored.items};
};

/** Where each folder's files go, and what is done to them. */
export const MOVES = [
  {from: 'waiting', to: 'saved', convert: convertGame},
  {from: 'shelves', to: 'stores', convert: convertShared},
  {from: 'shelves/by-player', to: 'stores/by-player', convert: convertByPlayer},
] as const;

/** What cannot be read is carried over as it is, to be reported as damage in the usual way. */
export function convertFile(path: string, bytes: Buffer, convert: (stored: Fields) => Fields): Buffer | string {
  const convertText = (text: string): string => {
    const stored = parseJson(text.trim());
    refuseNewerFormat(stored, path);
    return isObject(stored) && stored.format === 1 ? JSON.stringify({...convert(stored), format: FORMAT}) : text;
  };
  if (path.endsWith('.jsonl')) return String(bytes).split('\n').map(convertText).join('\n');
  return path.endsWith('.json') ? convertText(String(bytes)) : bytes;
}
