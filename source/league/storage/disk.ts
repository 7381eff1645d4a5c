import fs from 'node:fs';
import {dirname, resolve} from 'node:path';
import {getSystemErrorName} from 'node:util';
import {Failure, reasonFor} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';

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
  SQLITE_BUSY: 'another tuckshop is still busy with it',
  SQLITE_FULL: 'the disk is full',
  SQLITE_IOERR: 'the disk is full, or reported an error',
  SQLITE_READONLY: 'it is read-only',
};

/** The system's name for what went wrong, such as `ENOSPC`, or else SQLite's, such as `SQLITE_BUSY`. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const {code, sqliteCodeName, systemErrno, cause} = error as Error & Record<string, unknown>;
  const isFromSystem = /^SQLITE_(IOERR|CANTOPEN)/.test(String(sqliteCodeName)) && process.platform !== 'win32';
  if (isFromSystem && typeof systemErrno === 'number' && systemErrno > 0) return getSystemErrorName(-systemErrno);
  if (typeof sqliteCodeName === 'string') return sqliteCodeName.split('_', 2).join('_');
  return typeof code === 'string' ? code : error instanceof Failure ? codeOf(cause) : undefined;
}

export const causeOf = (error: unknown): string => CAUSES[codeOf(error) ?? ''] ?? reasonFor(error);

/** Runs an action that uses the disk, and turns a system error into a message for the player. */
export function explained<Value>(doing: 'read' | 'write to', path: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure || codeOf(error) === undefined) throw error;
    throw new Failure(printable(`Cannot ${doing} ${path}: ${causeOf(error)}.`), {cause: error});
  }
}

/** Runs an action that a full or read-only disk may refuse without harm. Undefined if the disk does refuse. */
export function ifDiskAllows<Value>(action: () => Value): {readonly value: Value} | undefined {
  try {
    return {value: action()};
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}

/** Changes whenever the file does. Empty for a file that is not there. */
export function fileVersion(path: string): string {
  const stats = fs.statSync(path, {throwIfNoEntry: false});
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ino}` : '';
}

export const sizeOf = (path: string): number => fs.statSync(path, {throwIfNoEntry: false})?.size ?? 0;

/** Empty for a folder that is missing or closed to this user. */
export const listFolder = (folder: string): string[] => ifDiskAllows(() => fs.readdirSync(folder))?.value ?? [];

export function flush(path: string, flags = 'r+'): void {
  const file = fs.openSync(path, flags);
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Makes a new or renamed file's name survive a power cut. Windows cannot open a folder, and need not. */
export const flushFolder = (folder: string): void => void ifDiskAllows(() => flush(folder, 'r'));

export const sleep = (ms: number): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Blocks the thread, and tries the action again while it fails with one of these codes, until the time is up. */
export function retry(codes: readonly string[], forMs: number, action: () => void): void {
  for (const giveUpAt = performance.now() + forMs; ; sleep(5)) {
    try {
      return action();
    } catch (error) {
      if (!codes.includes(codeOf(error) ?? '') || performance.now() > giveUpAt) throw error;
    }
  }
}

/** Where a symbolic link leads, even if nothing is there yet. Replacing the file at this path keeps the link. */
export function realPathOf(path: string): string {
  if (!fs.lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) return path;
  // `statSync` throws for a loop of links.
  fs.statSync(path, {throwIfNoEntry: false});
  return realPathOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Windows refuses a rename for as long as a virus scanner or a reader has either file open. */
const RENAME_WAIT_MS = 320;

export const replaceFile = (draft: string, path: string): void =>
  retry(['EPERM', 'EACCES', 'EBUSY'], RENAME_WAIT_MS, () => fs.renameSync(draft, path));

/** Gives a new file to the owner of its folder, so that a command run as root leaves a server able to use the file. */
export function keepFolderOwner(path: string): void {
  if (process.geteuid?.() !== 0) return;
  const {uid, gid} = fs.statSync(dirname(path));
  ifDiskAllows(() => fs.chownSync(path, uid, gid));
}

/** Writes a draft and renames it, so that the file is replaced whole or not at all. */
export function writeWhole(path: string, contents: string | Buffer, mode = 0o666): void {
  const target = realPathOf(path);
  const draft = `${target}.draft`;
  try {
    discard(draft);
    fs.writeFileSync(draft, contents, {mode, flag: 'wx', flush: true});
    keepFolderOwner(draft);
    replaceFile(draft, target);
  } finally {
    discard(draft);
  }
  flushFolder(dirname(target));
}

/** Copies a damaged file that is about to be replaced, and returns the copy's path. Call it inside a transaction. */
export function keepCopy(path: string): string {
  let number = 1;
  while (fs.existsSync(`${path}.damaged-${number}`)) number++;
  const copy = `${path}.damaged-${number}`;
  explained('write to', path, () => fs.copyFileSync(path, copy, fs.constants.COPYFILE_EXCL));
  keepFolderOwner(copy);
  return copy;
}

/** Removes one file, and never a folder. */
export const discard = (path: string): void => void ifDiskAllows(() => fs.rmSync(path, {force: true}));
