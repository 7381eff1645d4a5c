import {existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync} from 'node:fs';
import {basename, join} from 'node:path';
import {DatabaseSync, type DatabaseSyncInstance} from '@photostructure/sqlite';
import {Failure} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import type {StandingsFile} from '../standings/standings.ts';
import {SETTINGS_FILE, STANDINGS_FILE} from '../storage/conf-file.ts';
import {createPrivate, numbersFrom, openForWriting} from '../storage/connection.ts';
import {Database} from '../storage/database.ts';
import * as disk from '../storage/disk.ts';
import {TABLES} from '../storage/schema.ts';
import {HEADING, LOG} from '../upgrade/upgrade.ts';

const COPIED_FILES = [SETTINGS_FILE, 'host_key'];

/** Makes `target` a data folder with the settings and host key of `folder`, and with whatever `fill` adds. */
const intoEmptyFolder = <Value>(folder: string, target: string, fill: () => Value): Value =>
  disk.explained('write to', target, () => {
    const made = mkdirSync(target, {recursive: true});
    if (readdirSync(target).length > 0) throw new Failure(`${printable(target)} is not empty. Name a new folder.`);
    try {
      // The log's heading is written first, so that a killed backup is refused as incomplete, not read as empty.
      disk.writeWhole(join(target, LOG), HEADING);
      for (const name of COPIED_FILES.filter((each) => existsSync(join(folder, each)))) {
        const bytes = disk.explained('read', join(folder, name), () => readFileSync(join(folder, name)));
        disk.writeWhole(join(target, name), bytes, 0o600);
      }
      return fill();
    } catch (error) {
      const ours = [LOG, STANDINGS_FILE, 'league.db', ...COPIED_FILES];
      for (const name of readdirSync(target))
        if (ours.some((each) => name.startsWith(each))) disk.discard(join(target, name));
      if (made) disk.ifDiskAllows(() => rmdirSync(target));
      throw error;
    }
  });

/** Copies the league as of one instant, without holding anybody up. Returns how many games the copy has. */
export function backUp(db: Database, standings: StandingsFile, target: string): number {
  if (!db.exists) throw new Failure(`There is no league in ${printable(db.folder)} to back up.`);
  db.check();
  return intoEmptyFolder(db.folder, target, () => {
    const path = join(target, basename(db.path));
    const draft = `${path}.draft`;
    // The standings are copied first. If they were newer than the copied database, games would seem to have been lost.
    standings.copyTo(target);
    createPrivate(draft);
    db.copyTo(draft);
    disk.flush(draft);
    disk.replaceFile(draft, path);
    disk.flushFolder(target);
    const copy = openForWriting(path);
    const [games = 0] = numbersFrom(copy, '(SELECT count(*) FROM games)', 'league');
    copy.close();
    return games;
  });
}

/** These tables are made again when the new folder is opened. */
const WORKED_OUT = ['league', 'standings', 'ratings', 'records'];
/** How many consecutive rows may be unreadable before the rest of a table is given up. */
const LONGEST_GAP = 50_000;

/** Reads row by row, stepping over damaged pages. Returns whether every row was read. */
function copyTable(from: DatabaseSyncInstance, to: Database, table: string): boolean {
  const next = from.prepare(`SELECT rowid, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1`);
  next.setReturnArrays(true);
  let isWhole = true;
  for (let [last, gap] = [0, 0]; gap < LONGEST_GAP; last++, gap++) {
    let row: [number, ...(string | number | null)[]] | undefined;
    if (!disk.ifDiskAllows(() => (row = next.get(last))) || (row && row[0] <= last)) isWhole = false;
    else if (!row) break;
    else {
      const [rowid, ...values] = row;
      try {
        to.run(`INSERT OR REPLACE INTO ${table} VALUES (${values.map(() => '?')})`, ...values);
      } catch (error) {
        if (disk.codeOf(error) !== 'SQLITE_CONSTRAINT') throw error;
        isWhole = false;
      }
      [last, gap] = [rowid - 1, -1];
    }
  }
  return isWhole;
}

/** Copies what can still be read of a damaged database to a new folder. Returns the tables that have lost rows. */
export function salvage(folder: string, target: string): string[] {
  const {path} = new Database(folder);
  const from = disk.explained('read', path, () => new DatabaseSync(path, {readOnly: true, defensive: false}));
  // This lets SQLite read a file that has been cut short.
  if (!disk.ifDiskAllows(() => from.exec('PRAGMA writable_schema = ON; SELECT 1 FROM games LIMIT 0'))) {
    throw new Failure(`Nothing can be read from ${printable(path)}, because its start is damaged.`);
  }
  return intoEmptyFolder(folder, target, () => {
    const to = new Database(target);
    try {
      to.openForWriting();
      to.run('PRAGMA foreign_keys = OFF');
      return to.transact(() => {
        const lost = TABLES.filter((table) => !WORKED_OUT.includes(table) && !copyTable(from, to, table));
        // Someone whose own row is lost keeps their games, under their id for a name.
        to.run(`INSERT OR IGNORE INTO players (id, name, name_key, holds_name)
          SELECT first, first, lower(first), 1 FROM games UNION SELECT second, second, lower(second), 1 FROM games`);
        return lost;
      });
    } finally {
      to.close();
    }
  });
}
