// A server holds SQLite's lock on an empty file. The system drops it when the process ends, and no copy has it.

import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import {Failure} from '../core/failure.ts';
import type {League} from '../league/league.ts';
import {createPrivate} from '../league/storage/connection.ts';
import {codeOf, explained, sizeOf} from '../league/storage/disk.ts';
import {notOurs} from '../league/storage/format.ts';

/** Long enough for a command that is only looking to let go. */
const WAIT_MS = 250;

const lockPathIn = (folder: string): string => join(folder, 'server.lock');

/** Gives the function that lets go, or undefined if a server has the lock. */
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

/** Two servers on one folder would both take up its games in progress. Returns the function that lets it go. */
export function claimFolder(league: League): () => void {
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
