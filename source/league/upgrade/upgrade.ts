// Brings a data folder to format 3, whether the folder is new or an earlier version wrote it.

import fs from 'node:fs';
import {hostname} from 'node:os';
import {dirname, join} from 'node:path';
import {Failure} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import type {StandingsFile} from '../standings/standings.ts';
import {rateAll} from '../standings/tally.ts';
import {confFile, SETTINGS_FILE, STANDINGS_FILE} from '../storage/conf-file.ts';
import {damaged} from '../storage/connection.ts';
import type {Database} from '../storage/database.ts';
import * as disk from '../storage/disk.ts';
import {isObject, parseJson} from '../storage/json.ts';
import {SETTINGS_STORES, tableBackend} from '../storage/key-value-stores.ts';
import {FORMAT, notOurs, refuseNewerFormat, TABLES} from '../storage/schema.ts';
import {importOldFiles, oldFilesIn, removeOldFiles} from './old-files.ts';
import {importLog, refuseOtherEncoding} from './old-log.ts';

/** The log of formats 1 and 2. It now holds only a heading, which makes earlier versions refuse the folder. */
export const LOG = 'games.jsonl';
export const HEADING = `${JSON.stringify({format: FORMAT})}\n`;

const KEPT_FOLDER = 'before-upgrade';
const DRAFT_FOLDER = 'before-upgrade.draft';
const NOTICES_STORE = 'upgrade-notices';
const SMALLEST_DATABASE = 512;
/** Upgrading a log of this many bytes takes about a second. */
const LARGEST_QUICK_LOG = 1_000_000;
/** How long an earlier server's claim on the folder lasts, unless that server renews it. */
const OLD_CLAIM_MS = 20_000;

const isOld = (heading: unknown): heading is 1 | 2 => heading === 1 || heading === 2;

/** The format that the log's first line gives. */
function headingIn(folder: string): number | 'none' | 'unreadable' {
  const path = join(folder, LOG);
  if (disk.sizeOf(path) === 0) return 'none';
  const [start, file] = [Buffer.alloc(200), fs.openSync(path, 'r')];
  try {
    const [line = ''] = start.toString('utf8', 0, fs.readSync(file, start)).trim().split('\n');
    const heading = parseJson(line);
    const format = isObject(heading) && Object.keys(heading).length === 1 ? heading.format : undefined;
    refuseNewerFormat(format, path);
    return isOld(format) || format === FORMAT ? format : 'unreadable';
  } finally {
    fs.closeSync(file);
  }
}

/** The old format, if any, of a folder that has no finished database. Throws if it finds another program's files. */
function oldFormatOf(folder: string): 1 | 2 | undefined {
  const heading = headingIn(folder);
  if (heading === FORMAT) return undefined;
  if (heading === 'unreadable') {
    throw new Failure(
      `${printable(join(folder, LOG))} does not begin as a league's log does. Nothing was changed.\n` +
        'If it is one, save it as UTF-8, with {"format":2} as its first line, or {"format":1} if version 1.0 wrote it.\n' +
        'If it is not, choose another folder with --home.',
    );
  }
  for (const name of heading === 'none' ? [STANDINGS_FILE, SETTINGS_FILE] : [SETTINGS_FILE]) {
    const stored = fs.existsSync(join(folder, name)) ? parseJson(fs.readFileSync(join(folder, name), 'utf8')) : 'none';
    const isOurs = isObject(stored) && typeof stored.format === 'number' && typeof stored.checksum === 'number';
    if (stored !== 'none' && !isOurs) throw notOurs(join(folder, name));
  }
  if (isOld(heading)) return heading;
  // An earlier version could store a setting before it had written any log.
  const nested = oldFilesIn(folder).filter((name) => dirname(name) !== '.');
  return nested.length === 0 ? undefined : nested.some((name) => /^(saved|stores)/.test(name)) ? 2 : 1;
}

function refuseUnderOldServer(folder: string): void {
  const path = join(folder, 'server.pid');
  if (!(Date.now() - (fs.statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0) < OLD_CLAIM_MS)) return;
  const [, pid, machine] = /^(\d+)@(.*)/.exec(fs.readFileSync(path, 'utf8')) ?? [];
  try {
    if (!pid || (machine === hostname() && !process.kill(Number(pid), 0))) return;
  } catch (error) {
    if (disk.codeOf(error) === 'ESRCH') return;
  }
  throw new Failure(
    `A server of an earlier tuckshop (process ${pid}) is using ${printable(folder)}, which this version must upgrade. ` +
      'Stop that server first, or remove server.pid if this folder is only a copy. Nothing was changed.',
  );
}

/** Fills the database from the old files, in place of whatever an earlier attempt left. Returns notices of damage. */
function importOldFolder(db: Database, format: 1 | 2): string[] {
  db.run('PRAGMA defer_foreign_keys = ON');
  for (const table of TABLES) {
    if (table !== 'league') db.run(`DELETE FROM ${table} ${table === 'seasons' ? 'WHERE number > 1' : ''}`);
  }
  const path = join(db.folder, LOG);
  if (disk.sizeOf(path) > LARGEST_QUICK_LOG) db.emit('progress', 'Upgrading your league. This may take a minute.');
  const log = importLog(db, format, fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0), path);
  const lostFiles = importOldFiles(db, format, log.idOfName);
  rateAll(db);
  return [...log.notices, ...lostFiles];
}

function makeFolder(path: string, mode?: number): void {
  if (fs.existsSync(path)) return;
  makeFolder(dirname(path));
  fs.mkdirSync(path, {mode});
  disk.keepFolderOwner(path);
}

function copyOldFiles(folder: string, names: readonly string[]): void {
  fs.rmSync(join(folder, DRAFT_FOLDER), {recursive: true, force: true});
  // An unfinished game can hold a secret pick.
  makeFolder(join(folder, DRAFT_FOLDER), 0o700);
  for (const name of names) {
    const copy = join(folder, DRAFT_FOLDER, name);
    makeFolder(dirname(copy));
    disk.writeWhole(copy, fs.readFileSync(join(folder, name)));
  }
}

const versionsOf = (folder: string): string =>
  oldFilesIn(folder)
    .map((name) => name + disk.fileVersion(join(folder, name)))
    .join();

const isReady = (db: Database): boolean => db.value('SELECT is_ready FROM league') === 1;

/** The first step: copies the old files and fills the database. Returns the files' versions, to detect changes. */
function prepareUpgrade(db: Database): string | undefined {
  const {folder} = db;
  const format = isReady(db) ? undefined : oldFormatOf(folder);
  if (!format) return undefined;
  const versions = versionsOf(folder);
  copyOldFiles(folder, oldFilesIn(folder));
  let kept = KEPT_FOLDER;
  for (let number = 2; fs.existsSync(join(folder, kept)); number++) kept = `${KEPT_FOLDER}-${number}`;
  const losses = importOldFolder(db, format);
  tableBackend(db, NOTICES_STORE).set('', JSON.stringify(losses));
  db.run('UPDATE league SET old_files = ?', kept);
  return versions;
}

/**
 * The second step. Writing the log's new heading commits the upgrade, and if this command is killed after that, any
 * later command finishes. Returns the notices for the player.
 */
function finishUpgrade(db: Database, standings: StandingsFile, versions: string | undefined): string[] {
  if (isReady(db)) return [];
  const {folder} = db;
  const [draft, keptName] = [join(folder, DRAFT_FOLDER), db.value<string | null>('SELECT old_files FROM league')];
  const settings = SETTINGS_STORES.flatMap((store) => tableBackend(db, store).entries());
  const items = settings.map(([key, text]) => [key, parseJson(text)]);
  if (items.length > 0) confFile(join(folder, SETTINGS_FILE)).write({items});
  if (headingIn(folder) !== FORMAT) {
    const isUnchanged = versions === versionsOf(folder) && String(oldFilesIn(draft)) === String(oldFilesIn(folder));
    if (versions !== undefined && !isUnchanged) {
      throw new Failure(`An earlier tuckshop is still using ${printable(folder)}. Close it, and try again.`);
    }
    disk.flushFolder(folder);
    disk.writeWhole(join(folder, LOG), HEADING);
  }
  const kept = keptName ? join(folder, keptName) : '';
  if (kept && fs.existsSync(draft)) disk.replaceFile(draft, kept);
  disk.flushFolder(folder);
  const replaced = kept ? oldFilesIn(kept).filter((name) => name !== LOG && name !== STANDINGS_FILE) : [];
  removeOldFiles(folder, replaced);
  if (!kept) rateAll(db);
  standings.save({replacing: Boolean(kept)});
  const losses: string[] = JSON.parse(tableBackend(db, NOTICES_STORE).get('') ?? '[]');
  for (const store of [...SETTINGS_STORES, NOTICES_STORE]) db.run('DELETE FROM items WHERE store = ?', store);
  db.run('UPDATE league SET is_ready = 1');
  const upgraded =
    `Your league has been upgraded, and its ratings worked out again. The old files are kept in ${printable(kept)}. ` +
    'Progress pages fill again as games are reviewed. ' +
    'From now on, make a backup with "tuckshop backup FOLDER", and not by copying files.';
  return kept ? [upgraded, ...losses] : [];
}

/** Runs whenever the database is opened for writing. */
export function makeReady(db: Database, standings: StandingsFile): void {
  const {folder} = db;
  const inTransaction = <Value>(step: () => Value): Value =>
    db.transact(() => disk.explained('write to', folder, step));
  if (!isReady(db)) {
    try {
      const versions = inTransaction(() => prepareUpgrade(db));
      for (const notice of inTransaction(() => finishUpgrade(db, standings, versions))) db.emit('notice', notice);
    } finally {
      // After a failure the copies are removed, since the disk is most likely full and the old version needs the room.
      if (headingIn(folder) !== FORMAT) fs.rmSync(join(folder, DRAFT_FOLDER), {recursive: true, force: true});
    }
  }
  const heading = headingIn(folder);
  if (heading === 'none') disk.ifDiskAllows(() => db.transactIfFree(() => disk.writeWhole(join(folder, LOG), HEADING)));
  if (!isOld(heading)) return;
  throw new Failure(
    `${printable(folder)} has two leagues: league.db, and an older one in ${LOG}. Nothing was changed. ` +
      'Move one of them to another folder, and join them with "history --json" and "import" if you need both.',
  );
}

/**
 * Refuses a folder that is not safe to use, and upgrades an old folder. An old folder that cannot be written to is read
 * through a database in memory. Returns whether the folder is now of this format.
 */
export function openFolder(db: Database): boolean {
  const {folder, path} = db;
  // These are read in this order so that a folder which another process is creating does not look damaged.
  const [heading, hasJournal] = [headingIn(folder), disk.sizeOf(`${disk.realPathOf(path)}-wal`) > 0];
  const size = disk.sizeOf(path);
  const hasDatabase = size >= SMALLEST_DATABASE;
  if (!hasDatabase && (heading === FORMAT || hasJournal || size > 0))
    throw damaged(path, fs.existsSync(path) ? 'damaged' : 'missing');
  const format = hasDatabase && !isOld(heading) ? undefined : oldFormatOf(folder);
  if (!format) return hasDatabase;
  refuseUnderOldServer(folder);
  if (isOld(heading)) refuseOtherEncoding(fs.readFileSync(join(folder, LOG)), join(folder, LOG));
  const isUpgraded = Boolean(disk.ifDiskAllows(() => db.openForWriting())) || headingIn(folder) === FORMAT;
  if (!isUpgraded) db.readFromMemory(() => importOldFolder(db, format).map((notice) => db.emit('notice', notice)));
  return isUpgraded;
}
