import {
  chmodSync,
  chownSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import {dirname, resolve} from 'node:path';
import {Failure, reasonFor} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on file size has been reached',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'it does not exist',
  ENOTDIR: 'it is not a folder',
  EEXIST: 'it is not a folder',
  EISDIR: 'there is a folder where a file should be',
  ELOOP: 'its symbolic links lead in a circle',
  EIO: 'the disk reported an error',
};

/** The system's name for what went wrong, such as `ENOSPC`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export const causeOf = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? reasonFor(error);

/** Runs something that uses the disk, and puts the system's errors into a player's words. */
export function explained<Value>(doing: 'read' | 'write to', path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw new Failure(printable(`Cannot ${doing} ${path}: ${causeOf(error)}.`), {cause: error});
  }
}

/** For tidying and caching, which a full or read-only disk may refuse without harm. Says whether it worked. */
export function ifDiskAllows(action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return false;
  }
}

export const diskFull = (): Error => Object.assign(new Error('A file was cut short.'), {code: 'ENOSPC'});

/** Changes whenever the file does. Empty for a file that is not there. */
export function stampOf(path: string): string {
  const stats = statSync(path, {throwIfNoEntry: false});
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ino}` : '';
}

export const sizeOf = (path: string): number => statSync(path, {throwIfNoEntry: false})?.size ?? 0;

/** None for a folder that is missing or closed to this user. */
export function namesIn(folder: string): string[] {
  let names: string[] = [];
  ifDiskAllows(() => (names = readdirSync(folder)));
  return names;
}

export function withFile<Value>(path: string, flags: string | number, use: (file: number) => Value): Value {
  const file = openSync(path, flags, 0o666);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Fewer bytes than asked for where the file ends. */
export function readAt(file: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
}

/** Makes a new or renamed file's name survive a power cut. Windows cannot open a folder, and need not. */
export function flushFolder(folder: string): void {
  ifDiskAllows(() => withFile(folder, 'r', fsyncSync));
}

export const sleep = (ms: number): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Where a symbolic link leads, even if nothing is there yet. A file's draft goes beside this, and replaces this. */
export function realPathOf(path: string): string {
  if (!lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) return path;
  // `statSync` throws for a loop of links.
  statSync(path, {throwIfNoEntry: false});
  return realPathOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Windows refuses a rename for as long as a virus scanner or a reader has either file open. */
const RENAME_WAITS_MS = [5, 10, 20, 40, 80, 160];

/** Puts a draft in a file's place, in one step. */
export function replaceFile(draft: string, path: string): void {
  for (const wait of RENAME_WAITS_MS) {
    try {
      return renameSync(draft, path);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      sleep(wait);
    }
  }
  renameSync(draft, path);
}

/** So that a command run as root leaves a server able to use its own files. */
export function takeOwnerOf(model: string, path: string): void {
  ifDiskAllows(() => {
    const stats = statSync(model);
    chmodSync(path, stats.mode | (stats.isFile() ? 0o600 : 0o700));
    chownSync(path, stats.uid, stats.gid);
  });
}

/** Copies a file that is about to be replaced, and gives the copy's path. */
export function keepCopy(path: string): string {
  for (let number = 1; ; number++) {
    const copy = `${path}.damaged-${number}`;
    try {
      copyFileSync(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

export function discard(path: string): void {
  ifDiskAllows(() => rmSync(path, {force: true, recursive: true}));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
