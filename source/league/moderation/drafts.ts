import {existsSync, fsyncSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join, relative, resolve} from 'node:path';
import {crc32} from 'node:zlib';
import {codeOf, discard, flushFolder, realPathOf, replaceFile, takeOwnerOf, withFile} from '../storage/disk.ts';
import {parseJson} from '../storage/format.ts';

interface Draft {
  readonly path: string;
  readonly target: string;
  /** Of the target as it was read. */
  readonly checksum?: number;
}

/** Lists the drafts, from just before the first takes its place until the last has. */
export const markerIn = (folder: string): string => join(folder, 'erasing');

/** New contents for several files, all written out before any file changes. The first file's rename decides for all. */
export class Drafts {
  readonly #folder: string;
  readonly #drafts: Draft[];

  constructor(folder: string, drafts: Draft[] = []) {
    this.#folder = folder;
    this.#drafts = drafts;
  }

  /** Those that a killed process left. A marker that is torn was never acted on, and lists none. */
  static leftIn(folder: string): Drafts {
    const listed = parseJson(readFileSync(markerIn(folder), 'utf8'));
    const isDraft = (item: Partial<Draft> | null): item is Draft =>
      typeof item?.target === 'string' && /^\.draft-\d+$/.test(String(item.path).slice(item.target.length));
    const drafts = Array.isArray(listed) ? listed.filter(isDraft) : [];
    return new Drafts(
      folder,
      drafts.map(({path, target, checksum}) => ({
        path: resolve(folder, path),
        target: resolve(folder, target),
        checksum,
      })),
    );
  }

  get isCommitted(): boolean {
    return this.#drafts[0] !== undefined && !existsSync(this.#drafts[0].path);
  }

  has(path: string): boolean {
    return this.#drafts.some((draft) => draft.path === path);
  }

  /** Gives the draft's path. */
  add(file: string, bytes: Buffer, checksum?: number): string {
    const target = realPathOf(file);
    const path = `${target}.draft-${process.pid}`;
    if (!this.has(path)) this.#drafts.push({path, target, checksum});
    withFile(path, 'w', (draft) => {
      takeOwnerOf(target, path);
      writeFileSync(draft, bytes);
      fsyncSync(draft);
    });
    return path;
  }

  /** Drafts the file only if `change` gives other bytes. */
  rewrite(file: string, change: (bytes: Buffer) => Buffer): void {
    let bytes: Buffer;
    try {
      bytes = readFileSync(file);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return;
      throw error;
    }
    const changed = change(bytes);
    if (changed !== bytes) this.add(file, changed, crc32(bytes));
  }

  /** Puts the first in its place, after which the rest must follow. `check` can throw at the last instant before. */
  commit(check: () => void): void {
    const [first] = this.#drafts;
    if (!first) return;
    const within = (path: string): string => relative(this.#folder, path);
    const listed = this.#drafts.map(({path, target, checksum}) => ({
      path: within(path),
      target: within(target),
      checksum,
    }));
    withFile(markerIn(this.#folder), 'w', (marker) => {
      writeFileSync(marker, JSON.stringify(listed));
      fsyncSync(marker);
    });
    for (const folder of new Set([this.#folder, ...this.#drafts.map(({path}) => dirname(path))])) flushFolder(folder);
    check();
    replaceFile(first.path, first.target);
    flushFolder(dirname(first.target));
  }

  /** A file that has changed since it was read keeps its change, and loses its draft. */
  putInPlace(): void {
    for (const {path, target, checksum} of this.#drafts.filter(({path}) => existsSync(path))) {
      if (existsSync(target) && crc32(readFileSync(target)) === checksum) replaceFile(path, target);
      else rmSync(path);
      flushFolder(dirname(target));
    }
  }

  /** The marker goes first, since with the first draft gone it would pass for a commit. */
  abandon({ownsMarker}: {ownsMarker: boolean}): void {
    if (ownsMarker) discard(markerIn(this.#folder));
    for (const {path} of this.#drafts) discard(path);
  }
}
