// A server claims its data folder by holding SQLite's lock on an empty file. The system releases the lock when the
// process ends, and a copy of the folder is never locked.

import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import {Failure} from '../core/result.ts';
import type {ManagedLeague} from '../league/open.ts';
import {createPrivate} from '../league/storage/connection.ts';
import {codeOf, explained, sizeOf} from '../league/storage/disk.ts';
import {notOurs} from '../league/storage/schema.ts';

/** Long enough for another process's `hasServer` to release the lock. */
const WAIT_MS = 250;

const lockPathIn = (folder: string): string => join(folder, 'server.lock');

/** Returns the function that releases the lock, or undefined if a server holds it. */
function lock(path: string, sql: string, timeout: number): (() => void) | undefined {
  const connection = new DatabaseSync(path, {timeout});
  try {
    connection.exec(sql);
    return () => connection.close();
  } catch (error) {
    connection.close();
    if (codeOf(error) === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

export function hasServer(folder: string): boolean {
  const path = lockPathIn(folder);
  if (!existsSync(path) || sizeOf(path) > 0) return false;
  const release = explained('read', path, () => lock(path, 'PRAGMA user_version', 0));
  release?.();
  return !release;
}

/** Stops two servers from restoring the same unfinished games. Returns the function that releases the folder. */
export function claimFolder(league: ManagedLeague): () => void {
  const [path, holder] = [lockPathIn(league.folder), league.keyValueStore('server', String)];
  const release = explained('write to', path, () => {
    if (sizeOf(path) > 0) throw notOurs(path);
    createPrivate(path);
    return lock(path, 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE', WAIT_MS);
  });
  if (!release) {
    const other = `Another server (${holder.get('process') ?? 'still starting'})`;
    throw new Failure(`${other} is using ${league.folder}. Stop it, or give this one its own --home.`);
  }
  void league.write(() => holder.put('process', `process ${process.pid}`));
  return release;
}
