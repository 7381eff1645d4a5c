import {createHash} from 'node:crypto';
import {mkdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {discard, ifDiskAllows, keepFolderOwner, listFolder} from './storage/disk.ts';

/** Trimming a full cache looks at every file, so it keeps only this share, and need not run again soon. */
const KEPT_SHARE = 0.9;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Leaves out any files of the user's own that are in the folder. */
export const cachedFilesIn = (folder: string): string[] =>
  listFolder(folder).flatMap((name) => (/^[\da-f]{32}$/.test(name) ? join(folder, name) : []));

/**
 * Keeps text that can always be worked out again, in a file for each item. It never throws or waits for the database:
 * a file that is damaged, half written or out of date fails its checksum and reads as missing.
 */
export const fileCacheIn = (folder: string, mostFiles: number) => ({
  /** `source` is all that the text was worked out from: if that changes, the text is gone. */
  get(key: string, source: string): string | undefined {
    const stored = ifDiskAllows(() => readFileSync(join(folder, hashOf(key)), 'utf8'))?.value ?? '';
    const text = stored.slice(stored.indexOf('\n') + 1);
    return stored.startsWith(`${hashOf(source + text)}\n`) ? text : undefined;
  },

  put(key: string, source: string, text: string): void {
    // A key may come from an imported file, so only its hash is used in the path.
    const path = join(folder, hashOf(key));
    ifDiskAllows(() => {
      if (mkdirSync(folder, {recursive: true})) keepFolderOwner(folder);
      writeFileSync(path, `${hashOf(source + text)}\n${text}`);
      keepFolderOwner(path);
      const paths = cachedFilesIn(folder);
      if (paths.length <= mostFiles) return;
      const newestFirst = paths
        .map((path) => ({path, time: statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0}))
        .sort((one, other) => other.time - one.time);
      for (const old of newestFirst.slice(Math.ceil(mostFiles * KEPT_SHARE))) discard(old.path);
    });
  },
});
