import {rmSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {Failure} from '../core/failure.ts';
import {codeOf, discard, explained, ifDiskAllows} from '../league/storage/disk.ts';
import {claimPathIn, serverOn} from '../league/storage/server-claim.ts';

const SHOW_LIFE_MS = 5000;

function sign(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid}@${hostname()}\n`, {flag: 'wx'});
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Two servers on one folder would both take up its games in progress. Returns the function that lets it go. */
export function claimFolder(folder: string): () => void {
  const path = claimPathIn(folder);
  explained('write to', folder, () => {
    while (!sign(path)) {
      const holder = serverOn(folder);
      if (holder) {
        throw new Failure(`Another server (${holder}) is using ${folder}. Stop it, or give this one its own --home.`);
      }
      rmSync(path, {force: true});
    }
  });
  const timer = setInterval(() => ifDiskAllows(() => utimesSync(path, new Date(), new Date())), SHOW_LIFE_MS);
  return () => {
    clearInterval(timer);
    discard(path);
  };
}
