import {createHash} from 'node:crypto';
import {mkdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {discard, ifDiskAllows, keepFolderOwner, listFolder} from './storage/disk.ts';

/** Trimming looks at every file, so it makes room for this share more at once. */
const TRIMMED_SHARE = 0.1;

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** The folder may have someone's own files in it too. */
export const cachedFilesIn = (folder: string): string[] =>
  listFolder(folder).flatMap((name) => (/^[\da-f]{32}$/.test(name) ? join(folder, name) : []));

/**
 * Text that can always be worked out again, a file to an item. Nothing here throws or takes the lock: a file that is
 * damaged, half written or out of date fails its checksum and reads as missing.
 */
export class FileCache {
  readonly #folder: string;
  readonly #mostFiles: number;

  constructor(folder: string, mostFiles: number) {
    this.#folder = folder;
    this.#mostFiles = mostFiles;
  }

  /** `source` is whatever the text was worked out from. */
  get(key: string, source: string): string | undefined {
    let stored = '';
    ifDiskAllows(() => (stored = readFileSync(this.#pathOf(key), 'utf8')));
    const [checksum = ''] = stored.split('\n', 1);
    const text = stored.slice(checksum.length + 1);
    return checksum === digestOf(source + text) ? text : undefined;
  }

  put(key: string, source: string, text: string): void {
    ifDiskAllows(() => {
      if (mkdirSync(this.#folder, {recursive: true})) keepFolderOwner(this.#folder);
      writeFileSync(this.#pathOf(key), `${digestOf(source + text)}\n${text}`);
      keepFolderOwner(this.#pathOf(key));
      this.#trim();
    });
  }

  /** A key may come from an imported file, so it is never a path itself. */
  #pathOf(key: string): string {
    return join(this.#folder, digestOf(key));
  }

  #trim(): void {
    const paths = cachedFilesIn(this.#folder);
    if (paths.length <= this.#mostFiles) return;
    const newestFirst = paths
      .map((path) => ({path, time: statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? 0}))
      .sort((one, other) => other.time - one.time);
    for (const {path} of newestFirst.slice(Math.ceil(this.#mostFiles * (1 - TRIMMED_SHARE)))) discard(path);
  }
}
