import {existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {printable} from '../../core/text/text.ts';
import type {Database} from '../storage/database.ts';
import {ifDiskAllows, realPathOf} from '../storage/disk.ts';
import {isObject, parseJson} from '../storage/json.ts';
import {tableBackend} from '../storage/key-value-stores.ts';
import {checkSavedGame, SAVED_GAMES_STORE} from '../storage/saved-games.ts';

type Fields = Record<string, unknown>;

/** The id of the player that a name in a file of format 1 means. With `orNew`, an unknown name gets a new id. */
export type IdOfName = (name: string, orNew?: boolean) => string | undefined;

const FOLDERS = {1: ['waiting', 'shelves', 'shelves/by-player'], 2: ['saved', 'stores', 'stores/by-player']};
const TOP_FILE =
  /^(games\.(index|jsonl(\.(import-\d+-\w*|upgrade|draft-\d+))?)|config\.(json(\.damaged-\d+)?|draft\.json.*))$/;
const VENUES: Readonly<Record<string, string>> = {remote: 'ssh-solo', online: 'ssh-versus'};

/** Unlike `listFolder`, this throws for a folder that cannot be listed, so that an upgrade cannot lose its files. */
const filesOf = (folder: string, within: string): string[] =>
  existsSync(join(folder, within)) && statSync(join(folder, within)).isDirectory()
    ? readdirSync(join(folder, within))
        .map((name) => join(within, name))
        .filter((name) => statSync(join(folder, name), {throwIfNoEntry: false})?.isFile())
    : [];

/** Someone may have a folder of their own under one of these names, so a file is known by what is in it. */
function isOurs(path: string): boolean {
  if (/\.jsonl?\.damaged-\d+$/.test(path)) return true;
  const text = /\.json[^/\\]*$/.test(path) ? readFileSync(path, 'utf8') : '';
  return /"format":\s*[12]\b/.test(text) && /"(items|venue)":/.test(text);
}

/** Every file that an earlier version wrote, by its path within the folder. */
export const oldFilesIn = (folder: string): string[] => [
  ...filesOf(folder, '').filter((name) => TOP_FILE.test(name)),
  ...[...FOLDERS[1], ...FOLDERS[2]]
    .flatMap((within) => filesOf(folder, within))
    .filter((name) => isOurs(join(folder, name))),
];

/** Removes these files, and each folder that this leaves empty. */
export function removeOldFiles(folder: string, names: readonly string[]): void {
  for (const path of names.map((name) => join(folder, name))) {
    for (const each of [realPathOf(path), path]) rmSync(each, {force: true});
  }
  const folders = new Set(names.flatMap((name) => [dirname(name), dirname(dirname(name))]));
  for (const within of [...folders].sort().reverse()) ifDiskAllows(() => rmdirSync(join(folder, within)));
}

/** Format 1 had names alone in a saved game or a tournament, and other words for its venues. */
function withIds(stored: Fields, field: string, idOf: IdOfName): Fields {
  const players = stored[field];
  if (!Array.isArray(players)) return stored;
  const convert = ({name, level, guest}: Fields): Fields => {
    if (level) return {kind: 'computer', name, level};
    return guest ? {kind: 'guest', name} : {kind: 'person', id: idOf(String(name)), name};
  };
  const venue = VENUES[String(stored.venue)] ?? stored.venue;
  return {...stored, venue, [field]: players.map((player) => (isObject(player) ? convert(player) : player))};
}

/** The file has a line for each save, and the last whole line counts. Returns false if no line is whole. */
function importSavedGame(db: Database, text: string, idOf?: IdOfName): boolean {
  for (const stored of text.split('\n').reverse().map(parseJson).filter(isObject)) {
    const game = checkSavedGame(idOf ? withIds(stored, 'players', idOf) : stored);
    if (!game) continue;
    const isFinished = db.value('SELECT 1 FROM games WHERE id = ?', game.id);
    if (!isFinished) tableBackend(db, SAVED_GAMES_STORE).set(game.id, JSON.stringify(game));
    return true;
  }
  return false;
}

function importStore(db: Database, store: string, text: string, idOf?: IdOfName): boolean {
  const stored = parseJson(text);
  const pairs = isObject(stored) ? stored.items : undefined;
  if (!Array.isArray(pairs) || !pairs.every((pair) => Array.isArray(pair) && typeof pair[0] === 'string')) return false;
  for (let [key, item] of pairs) {
    if (idOf && store.startsWith('by-player/')) key = idOf(key, true) ?? key;
    else if (idOf && isObject(item)) {
      // Until a local tournament starts its entrants get no ids: a newcomer may be using a renamed player's old name.
      item = withIds(item, 'entrants', item.started || item.venue !== 'local' ? idOf : () => undefined);
    }
    tableBackend(db, store).set(key, JSON.stringify(item));
  }
  return true;
}

/** Copies unfinished games and stores into the database, and returns a notice for each file that cannot be read. */
export function importOldFiles(db: Database, format: 1 | 2, idOf: IdOfName): string[] {
  return FOLDERS[format]
    .flatMap((within) => filesOf(db.folder, within))
    .flatMap((name) => {
      const [, store, kind] = /^\w+\/([\w/-]+)\.(jsonl?)$/.exec(name.replaceAll('\\', '/')) ?? [];
      if (store === undefined) return [];
      const [text, ids] = [readFileSync(join(db.folder, name), 'utf8'), format === 1 ? idOf : undefined];
      const isRead = kind === 'jsonl' ? importSavedGame(db, text, ids) : importStore(db, store, text, ids);
      return isRead ? [] : [printable(`${name} could not be read, and was not carried over. It is kept.`)];
    });
}
