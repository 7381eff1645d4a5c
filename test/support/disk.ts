import fs from 'node:fs';
import {syncBuiltinESMExports} from 'node:module';
import {vi} from 'vitest';
import {Database} from '../../source/league/storage/database.ts';
import {freshFolder} from './folders.ts';

export const diskError = (code) => Object.assign(new Error(code), {code});

export function copyOf(folder) {
  const copy = freshFolder();
  fs.cpSync(folder, copy, {recursive: true});
  return copy;
}

/** Runs an action, and calls `before` ahead of each change to a file, each transaction and each compacting. */
export function atEachWrite(before, action) {
  let isInside = false;
  const calls = [
    ...['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync', 'accessSync'].map((name) => [fs, name]),
    ...['transact', 'compact'].map((name) => [Database.prototype, name]),
  ];
  const spies = calls.map(([owner, name]) => {
    const real = owner[name];
    return vi.spyOn(owner, name).mockImplementation(function (...parameters) {
      const wasInside = isInside;
      isInside = true;
      try {
        if (!wasInside) before(name, parameters);
      } finally {
        isInside = wasInside;
      }
      return real.apply(this, parameters);
    });
  });
  syncBuiltinESMExports();
  try {
    return action();
  } finally {
    // Parts of Node that loaded meanwhile have kept hold of the stand-ins, so those must pass everything on.
    isInside = true;
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
}

/** Runs an action as on a disk that cannot be written to. */
export const onReadOnlyDisk = (action) =>
  atEachWrite((name, [, mode]) => {
    const onlyReads = name === 'transact' || (name === 'accessSync' && mode !== fs.constants.W_OK);
    if (!onlyReads) throw diskError('EROFS');
  }, action);
