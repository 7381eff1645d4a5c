// Opens league.db. Nothing else in a process may open that file, since closing it would drop SQLite's locks.

import {accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {pathToFileURL} from 'node:url';
import {DatabaseSync, type DatabaseSyncInstance} from '@photostructure/sqlite';
import {Failure, reasonFor} from '../../core/failure.ts';
import {printable} from '../../core/text/text.ts';
import {codeOf, ifDiskAllows, keepFolderOwner, realPathOf, sizeOf, sleep} from './disk.ts';
import {notOurs, refuseNewerFormat} from './format.ts';
import {APPLICATION_ID, SCHEMA} from './schema.ts';

export type SqliteConnection = DatabaseSyncInstance;

/** How long a write waits for another process. */
export const LONGEST_WAIT_MS = 120_000;

/** By its message, since the library gives no code for an error in the middle of a list of rows. */
export const isDamage = (error: unknown): boolean =>
  !(error instanceof Failure) && codeOf(error) !== undefined && /malformed|not a database/.test(reasonFor(error));

export const damaged = (path: string, how: 'damaged' | 'missing' = 'damaged'): Failure =>
  new Failure(
    `${printable(path)} is ${how}. Nothing was changed.\n` +
      'To go on from a backup, open it with --home. To start again, move this folder aside.' +
      (how === 'damaged' ? '\nTo copy what can still be read to a new folder: tuckshop backup FOLDER --salvage' : ''),
  );

/** Makes an empty file that only the folder's owner can read, and its group if that can write to the folder. */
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

/** Reads one row with no prepared statement. The library keeps a closed connection open until those are collected. */
export function numbersFrom(connection: SqliteConnection, columns: string, from: string): number[] {
  const row: number[] = [];
  connection.function('report', {varargs: true}, (...values: number[]) => row.push(...values));
  connection.exec(`SELECT report(${columns}) FROM ${from}`);
  return row;
}

/** True for a database that has no tables yet. Refuses one that is not ours to use. */
function isBlank(connection: SqliteConnection, path: string): boolean {
  const columns = 'application_id, user_version, (SELECT count(*) FROM sqlite_schema)';
  const [application, format, tables] = numbersFrom(connection, columns, 'pragma_application_id, pragma_user_version');
  if (application !== APPLICATION_ID && tables !== 0) throw notOurs(path);
  refuseNewerFormat(format, path);
  return tables === 0;
}

function opened(
  location: string,
  options: {readOnly?: boolean},
  prepare: (connection: SqliteConnection) => void,
): SqliteConnection {
  const connection = new DatabaseSync(location, {timeout: LONGEST_WAIT_MS, ...options});
  try {
    prepare(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** SQLite does not wait by itself when two processes make this change at once. */
function switchToWal(connection: SqliteConnection): void {
  for (const giveUpAt = performance.now() + LONGEST_WAIT_MS; ; sleep(5)) {
    try {
      return connection.exec('PRAGMA journal_mode = WAL');
    } catch (error) {
      if (codeOf(error) !== 'SQLITE_BUSY' || performance.now() > giveUpAt) throw error;
    }
  }
}

export function openForWriting(path: string): SqliteConnection {
  if (!existsSync(path)) createPrivate(path);
  // SQLite would open it read-only, and leave files beside it that its owner could not write to.
  for (const needed of [dirname(realPathOf(path)), path]) accessSync(needed, constants.W_OK);
  return opened(path, {}, (connection) => {
    if (isBlank(connection, path)) {
      connection.exec('BEGIN IMMEDIATE');
      if (isBlank(connection, path)) connection.exec(SCHEMA);
      connection.exec('COMMIT');
    }
    switchToWal(connection);
    connection.exec('PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4000000; SELECT 1 FROM league');
  });
}

/** For a disk that is read-only, or too full for the file through which SQLite's processes share the journal. */
export function openForReading(path: string): SqliteConnection {
  if (sizeOf(path) === 0) return openInMemory();
  accessSync(path, constants.R_OK);
  const real = realPathOf(path);
  const isShared = sizeOf(`${real}-shm`) >= 32_768 && existsSync(`${real}-wal`);
  const noLocks = `vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const way = isShared ? '' : sizeOf(`${real}-wal`) > 0 ? noLocks : 'immutable=1';
  return opened(`${pathToFileURL(real)}?${way}`, {readOnly: true}, (connection) => {
    if (way === noLocks) connection.exec('PRAGMA locking_mode = EXCLUSIVE');
    isBlank(connection, path);
  });
}

export const openInMemory = (): SqliteConnection => opened(':memory:', {}, (connection) => connection.exec(SCHEMA));

/** Moves the journal into league.db, unless another process is busy with it, so that the one file holds everything. */
export const emptyJournal = (connection: SqliteConnection): void =>
  void ifDiskAllows(() => connection.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)'));
