import {existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';
import {StandingsFile} from '../standings/standings-file.ts';
import {lastGameNumber} from '../standings/tally.ts';
import {SETTINGS_FILE} from '../storage/conf-file.ts';
import {createPrivate} from '../storage/connection.ts';
import {Database} from '../storage/database.ts';
import {discard, explained, flush, ifDiskAllows, replaceFile, writeWhole} from '../storage/disk.ts';
import {HEADING, LOG} from '../upgrade/upgrade.ts';

/** Copies the league as of one instant, without holding anybody up. Gives how many games the copy has. */
export function backUp(db: Database, typed: string): number {
  const target = resolve(typed);
  if (![db.path, join(db.folder, LOG)].some((path) => existsSync(path))) {
    throw new Failure(`There is no league in ${printable(db.folder)} to back up.`);
  }
  db.check();
  return explained('write to', target, () => {
    const made = mkdirSync(target, {recursive: true});
    if (readdirSync(target).length > 0) throw new Failure(`${printable(target)} is not empty. Name a new folder.`);
    try {
      return copyInto(db, target);
    } catch (error) {
      for (const name of readdirSync(target)) discard(join(target, name));
      if (made) ifDiskAllows(() => rmdirSync(target));
      throw error;
    }
  });
}

function copyInto(db: Database, target: string): number {
  const copy = new Database(target);
  const draft = `${copy.path}.draft`;
  // First, so that a backup which is killed is refused as incomplete, and is never taken for an empty league.
  writeWhole(join(target, LOG), HEADING);
  for (const name of [SETTINGS_FILE, 'host_key']) {
    const path = join(db.folder, name);
    if (existsSync(path))
      writeWhole(
        join(target, name),
        explained('read', path, () => readFileSync(path)),
        0o600,
      );
  }
  createPrivate(draft);
  db.copyTo(draft);
  flush(draft);
  replaceFile(draft, copy.path);
  try {
    return copy.transact(() => {
      // The files from before an upgrade stay behind.
      copy.run('UPDATE league SET old_files = NULL');
      new StandingsFile(copy).write();
      return lastGameNumber(copy);
    });
  } finally {
    copy.close();
  }
}
