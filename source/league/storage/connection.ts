// Opens league.db. No other code in the process may open that file, since closing it there would drop SQLite's locks.

import {accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {pathToFileURL} from 'node:url';
import {DatabaseSync, type DatabaseSyncInstance} from '@photostructure/sqlite';
import {Failure} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {codeOf, keepFolderOwner, realPathOf, retry, sizeOf} from './disk.ts';
import {APPLICATION_ID, notOurs, refuseNewerFormat, SCHEMA} from './schema.ts';

/** How long a write waits for another process. */
export const LONGEST_WAIT_MS = 120_000;

export const damaged = (path: string, how: 'damaged' | 'missing' = 'damaged'): Failure =>
  new Failure(
    `${printable(path)} is ${how}. Nothing was changed.\n` +
      'To go on from a backup, open it with --home. To start again, move this folder aside.' +
      (how === 'damaged' ? '\nTo copy what can still be read to a new folder: tuckshop backup FOLDER --salvage' : ''),
  );

/** Creates an empty file that only the folder's owner can read, or also a group that can write to the folder. */
export function createPrivate(path: string): void {
  mkdirSync(dirname(path), {recursive: true});
  const mode = statSync(dirname(path)).mode & 0o020 ? 0o660 : 0o600;
  try {
    writeFileSync(realPathOf(path), '', {flag: 'wx', mode});
    keepFolderOwner(path);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Reads one row without a prepared statement, which would keep the file open after `close` until garbage collection. */
export function numbersFrom(connection: DatabaseSyncInstance, columns: string, from: string): number[] {
  const row: number[] = [];
  connection.function('report', {varargs: true}, (...values: number[]) => row.push(...values));
  connection.exec(`SELECT report(${columns}) FROM ${from}`);
  return row;
}

/** True for a database that has no tables yet. Throws if another program or a newer tuckshop wrote it. */
function isBlank(connection: DatabaseSyncInstance, path: string): boolean {
  const columns = 'application_id, user_version, (SELECT count(*) FROM sqlite_schema)';
  const [application, format, tables] = numbersFrom(connection, columns, 'pragma_application_id, pragma_user_version');
  if (application !== APPLICATION_ID && tables !== 0) throw notOurs(path);
  refuseNewerFormat(format, path);
  return tables === 0;
}

function opened(
  location: string,
  readOnly: boolean,
  prepare: (db: DatabaseSyncInstance) => void,
): DatabaseSyncInstance {
  const connection = new DatabaseSync(location, {timeout: LONGEST_WAIT_MS, readOnly});
  try {
    prepare(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

export function openForWriting(path: string): DatabaseSyncInstance {
  if (!existsSync(path)) createPrivate(path);
  // Without write access SQLite would open the file read-only, and leave journal files that block later writes.
  for (const needed of [dirname(realPathOf(path)), path]) accessSync(needed, constants.W_OK);
  return opened(path, false, (connection) => {
    if (isBlank(connection, path)) {
      connection.exec('BEGIN IMMEDIATE');
      if (isBlank(connection, path)) connection.exec(SCHEMA);
      connection.exec('COMMIT');
    }
    // SQLite does not wait by itself when two processes switch to WAL at once.
    retry(['SQLITE_BUSY'], LONGEST_WAIT_MS, () => connection.exec('PRAGMA journal_mode = WAL'));
    connection.exec('PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4000000; SELECT 1 FROM league');
  });
}

/** Opens the database on a disk that is read-only, or too full for SQLite to create its `-shm` file. */
export function openForReading(path: string): DatabaseSyncInstance {
  if (sizeOf(path) === 0) return openInMemory();
  accessSync(path, constants.R_OK);
  const real = realPathOf(path);
  const isShared = sizeOf(`${real}-shm`) >= 32_768 && existsSync(`${real}-wal`);
  const noLocks = `vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const way = isShared ? '' : sizeOf(`${real}-wal`) > 0 ? noLocks : 'immutable=1';
  return opened(`${pathToFileURL(real)}?${way}`, true, (connection) => {
    if (way === noLocks) connection.exec('PRAGMA locking_mode = EXCLUSIVE');
    isBlank(connection, path);
  });
}

export const openInMemory = (): DatabaseSyncInstance =>
  opened(':memory:', false, (connection) => connection.exec(SCHEMA));
