import {existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync} from 'node:fs';
import {basename, join} from 'node:path';
import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text/text.ts';
import type {StandingsFile} from '../standings/standings-file.ts';
import {SETTINGS_FILE, STANDINGS_FILE} from '../storage/conf-file.ts';
import {createPrivate, numbersFrom, openForWriting} from '../storage/connection.ts';
import type {Database} from '../storage/database.ts';
import {discard, explained, flush, flushFolder, ifDiskAllows, replaceFile, writeWhole} from '../storage/disk.ts';
import {HEADING, LOG} from '../upgrade/upgrade.ts';

const COPIED_FILES = [SETTINGS_FILE, 'host_key'];

/** Makes `target` a data folder with the settings and host key of `folder`, and with whatever `fill` adds. */
export const intoEmptyFolder = <Value>(folder: string, target: string, fill: () => Value): Value =>
  explained('write to', target, () => {
    const made = mkdirSync(target, {recursive: true});
    if (readdirSync(target).length > 0) throw new Failure(`${printable(target)} is not empty. Name a new folder.`);
    try {
      // First, so that a backup which is killed is refused as incomplete, and is never taken for an empty league.
      writeWhole(join(target, LOG), HEADING);
      for (const name of COPIED_FILES.filter((each) => existsSync(join(folder, each)))) {
        const bytes = explained('read', join(folder, name), () => readFileSync(join(folder, name)));
        writeWhole(join(target, name), bytes, 0o600);
      }
      return fill();
    } catch (error) {
      const ours = [LOG, STANDINGS_FILE, 'league.db', ...COPIED_FILES];
      for (const name of readdirSync(target))
        if (ours.some((each) => name.startsWith(each))) discard(join(target, name));
      if (made) ifDiskAllows(() => rmdirSync(target));
      throw error;
    }
  });

/** Copies the league as of one instant, without holding anybody up. Gives how many games the copy has. */
export function backUp(db: Database, standings: StandingsFile, target: string): number {
  if (!db.exists) throw new Failure(`There is no league in ${printable(db.folder)} to back up.`);
  db.check();
  return intoEmptyFolder(db.folder, target, () => {
    const path = join(target, basename(db.path));
    const draft = `${path}.draft`;
    // Standings that are behind their database are made again, while those ahead of it would look like lost games.
    standings.copyTo(target);
    createPrivate(draft);
    db.copyTo(draft);
    flush(draft);
    replaceFile(draft, path);
    flushFolder(target);
    const copy = openForWriting(path);
    const [games = 0] = numbersFrom(copy, '(SELECT count(*) FROM games)', 'league');
    copy.close();
    return games;
  });
}
