import {DatabaseSync} from '@photostructure/sqlite';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text/text.ts';
import type {Connection} from '../storage/connection.ts';
import {Database} from '../storage/database.ts';
import {codeOf, explained, ifDiskAllows} from '../storage/disk.ts';
import {TABLES} from '../storage/schema.ts';
import {intoEmptyFolder} from './backup.ts';

/** These are made again when the new folder is opened. */
const WORKED_OUT = ['league', 'standings', 'ratings', 'records'];
/** How many rows in a row may be unreadable before the rest of a table is given up. */
const LONGEST_GAP = 50_000;

/** Reads row by row, stepping over damaged pages. Gives whether every row was read. */
function copyTable(from: Connection, to: Database, table: string): boolean {
  const next = from.prepare(`SELECT rowid, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1`);
  next.setReturnArrays(true);
  let isWhole = true;
  for (let [last, gap] = [0, 0]; gap < LONGEST_GAP; last++, gap++) {
    let row: [number, ...(string | number | null)[]] | undefined;
    if (!ifDiskAllows(() => (row = next.get(last))) || (row && row[0] <= last)) isWhole = false;
    else if (!row) break;
    else {
      const [rowid, ...values] = row;
      try {
        to.run(`INSERT OR REPLACE INTO ${table} VALUES (${values.map(() => '?')})`, ...values);
      } catch (error) {
        if (codeOf(error) !== 'SQLITE_CONSTRAINT') throw error;
        isWhole = false;
      }
      [last, gap] = [rowid - 1, -1];
    }
  }
  return isWhole;
}

/** Copies what can still be read of a damaged database to a new folder. Gives the tables that have lost rows. */
export function salvage(folder: string, target: string): string[] {
  const {path} = new Database(folder);
  const from = explained('read', path, () => new DatabaseSync(path, {readOnly: true, defensive: false}));
  // This lets SQLite read a file that has been cut short.
  if (!ifDiskAllows(() => from.exec('PRAGMA writable_schema = ON; SELECT 1 FROM games LIMIT 0'))) {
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
