import {existsSync, lstatSync, readFileSync, rmSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';
import {levelNamed, nameKey} from '../../core/players/players.ts';
import {accept, Failure, type Result, reasonFor} from '../../core/result.ts';
import {cachedFilesIn} from '../file-cache.ts';
import {changePlayer, findPerson, nameMeant} from '../players/membership.ts';
import {addBan, digestOf, keysOf, type PlayerRow, playerNamed} from '../players/players.ts';
import type {StandingsFile} from '../standings/standings.ts';
import {STANDINGS_FILE} from '../storage/conf-file.ts';
import type {Database} from '../storage/database.ts';
import {discard, explained, ifDiskAllows, listFolder, realPathOf} from '../storage/disk.ts';
import {isObject, parseJson} from '../storage/json.ts';
import {settingsBackend, tableBackend} from '../storage/key-value-stores.ts';
import {oldFilesIn, removeOldFiles} from '../upgrade/old-files.ts';
import {type Scrubber, scrubberFor} from './scrub.ts';

/** In these stores, an item that has the name in it is simply removed. */
const DISPOSABLE_STORES = ['host-requests', 'damaged-games'];
const OWN_FILE = /^(league\.db(-wal|-shm)?|games\.jsonl|config\.json|player-settings\.json|host_key|server\.lock)$/;
const ARCHIVE = /\.(t?gz|zip|xz|zst|bz2|7z|db)$/;
const LARGEST_SEARCHED = 100_000_000;
const DEEPEST_SEARCHED = 5;

/** Anyone in the history can be erased, even if they only ever played for practice. */
export function findErasable(db: Database, name: string): Result<PlayerRow> {
  const mentioned = playerNamed(db, nameMeant(db, name));
  return mentioned && !mentioned.holds_name && !levelNamed(name) ? accept(mentioned) : findPerson(db, name);
}

function eraseRows(db: Database, player: PlayerRow, scrubber: Scrubber): void {
  if (player.is_banned) addBan(db, player.id);
  for (const [id, name] of scrubber.ids) {
    db.run(
      'UPDATE players SET name = ?, name_key = ?, is_erased = 1, played_here = NULL, holds_name = id = ? WHERE id = ?',
      ...[name, nameKey(name), player.id, id],
    );
    for (const key of keysOf(db, id)) db.run('INSERT OR IGNORE INTO erased_keys VALUES (?)', digestOf(key));
    for (const table of ['former_names', 'keys', 'passcodes']) db.run(`DELETE FROM ${table} WHERE player = ?`, id);
  }
  const replace = (table: string, column: string, where: string, change: (text: string) => string): void => {
    const sql = `SELECT rowid row, ${column} text FROM ${table} WHERE ${where}`;
    for (const {row, text} of db.all<{row: number; text: string}>(sql)) {
      if (change(text) !== text) db.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, change(text), row);
    }
  };
  replace('players', 'ban_reason', 'ban_reason IS NOT NULL', scrubber.title);
  replace('honours', 'title', 'winner IN (SELECT id FROM players WHERE is_erased)', scrubber.title);
  // Another player may once have had one of the erased player's names.
  replace('former_names', 'name', 'true', (name) => (scrubber.isErased(name) ? '' : name));
}

function eraseFromDocuments(db: Database, scrubber: Scrubber): void {
  for (const {store, key, value} of db.all<{store: string; key: string; value: string}>('SELECT * FROM items')) {
    const item = parseJson(value);
    const isDisposable = DISPOSABLE_STORES.includes(store) || item === undefined;
    const isTheirs =
      (store.startsWith('by-player/') && scrubber.isErased(key.replace(/^named /, ''))) ||
      (store === 'slow-offers' && isObject(item) && [item.from, item.to].some(scrubber.isErased));
    if (isTheirs || (isDisposable && scrubber.isMentionedIn(value))) tableBackend(db, store).set(key, undefined);
    else if (!isDisposable) {
      const isTeam = store.endsWith('-side') && Array.isArray(item);
      const text = JSON.stringify(isTeam ? scrubber.team(item) : scrubber.document(item));
      if (text !== value) tableBackend(db, store).set(key, text);
    }
  }
  const withTeams = `SELECT number, first, second, options FROM games WHERE instr(options, '"sides"')`;
  for (const {number, first, second, ...row} of db.all<Record<string, string>>(withTeams)) {
    const game = scrubber.document({players: [first, second], options: parseJson(row.options ?? '')});
    const options = JSON.stringify(isObject(game) && game.options);
    db.run('UPDATE games SET options = ?1 WHERE number = ?2 AND options != ?1', options, number);
  }
}

/** One transaction erases the player from the database. After a kill, the next command cleans the files. */
export function erase(db: Database, standings: StandingsFile, name: string) {
  const oldFiles = keptFolderOf(db);
  const erased = changePlayer(db, findErasable, name, (player) => {
    const scrubber = scrubberFor(db, player);
    eraseRows(db, player, scrubber);
    eraseFromDocuments(db, scrubber);
    // A review can name the members of a cricket team.
    for (const path of cachedFilesIn(join(db.folder, 'reviews'))) if (mayHoldName(path, scrubber)) discard(path);
    db.run('UPDATE league SET is_erasing = 1');
    return accept(scrubber);
  });
  if (!erased.ok) return erased;
  const scrubber = erased.value;
  try {
    finishErasing(db, standings);
  } catch (error) {
    const rest = 'but may still be in its files. The next command that can write will finish.';
    throw new Failure(`${reasonFor(error)} The name is out of the league, ${rest}`);
  }
  const titles = db.column<string>('SELECT name FROM seasons WHERE name NOT NULL UNION SELECT title FROM honours');
  return accept({
    newName: scrubber.newName,
    /** Files that are not the league's own, and that have the name in them or are archives that might. */
    foreignFiles: filesIn(db.folder).filter((path) => mayHoldName(path, scrubber)),
    /** The titles of seasons, and of other people's honours, that have the name in them. */
    titles: titles.filter(scrubber.isMentionedIn),
    /** The folder of files from before an upgrade, which has been removed. */
    oldFiles,
  });
}

function keptFolderOf(db: Database): string | undefined {
  const name = db.value<string | null>('SELECT old_files FROM league');
  return name && existsSync(join(db.folder, name)) ? join(db.folder, name) : undefined;
}

/** Removes every old copy that may hold the name: files kept by an upgrade, the standings file, and free pages. */
export function finishErasing(db: Database, standings: StandingsFile): void {
  const removeCopies = (): void => {
    const kept = keptFolderOf(db);
    if (kept) removeOldFiles(kept, oldFilesIn(kept));
    const copies = listFolder(db.folder).filter((name) => /^config\.json\.damaged-\d+$/.test(name));
    for (const path of copies.map((name) => join(db.folder, name))) {
      // A copy with no standings in it may be of somebody's own config.json, and so is kept.
      if (readFileSync(path, 'utf8').includes('"won"')) rmSync(path);
    }
    if (!ifDiskAllows(() => standings.save({replacing: true})))
      rmSync(realPathOf(join(db.folder, STANDINGS_FILE)), {force: true});
    const settings = settingsBackend(db);
    for (const id of db.column<string>('SELECT id FROM players WHERE is_erased')) settings.set(id, undefined);
  };
  db.transact(() => explained('write to', db.folder, removeCopies));
  db.compact();
  db.transact(() => db.run('UPDATE league SET is_erasing = 0, old_files = NULL'));
}

/** Every file that is not the league's own. A link is followed to a file, but not to a folder. */
const filesIn = (folder: string, depth = 1): string[] =>
  listFolder(folder).flatMap((name) => {
    const path = join(folder, name);
    if (depth === 1 && OWN_FILE.test(name)) return [];
    if (!lstatSync(path, {throwIfNoEntry: false})?.isDirectory()) return [path];
    return depth < DEEPEST_SEARCHED ? filesIn(path, depth + 1) : [];
  });

function mayHoldName(path: string, scrubber: Scrubber): boolean {
  if (ARCHIVE.test(path) || scrubber.isMentionedIn(basename(path).replace(/\..*/, ''))) return true;
  const stats = ifDiskAllows(() => statSync(path))?.value;
  if (stats && stats.size > LARGEST_SEARCHED) return true;
  const bytes = stats?.isFile() ? ifDiskAllows(() => readFileSync(path))?.value : undefined;
  return bytes !== undefined && scrubber.isMentionedIn(bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8'));
}
