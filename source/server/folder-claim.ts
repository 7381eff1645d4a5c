import {readFileSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {join} from 'node:path';
import {Failure} from '../core/failure.ts';
import {codeOf, discard, explained, ifDiskAllows, isRunning} from '../league/storage/disk.ts';

const SHOW_LIFE_MS = 5000;
/** After a power cut the process id may be another program's, so a claim also lapses when it is left untouched. */
const LAPSES_MS = 20_000;

/** The process that is serving from here now, if one is. */
function holderOf(path: string): string | undefined {
  const [pid = '', machine] = readFileSync(path, 'utf8').trim().split('@');
  const isFresh = Math.abs(Date.now() - statSync(path).mtimeMs) < LAPSES_MS;
  if (!isFresh || !/^\d+$/.test(pid)) return undefined;
  if (machine !== hostname()) return `process ${pid} on ${machine}`;
  return Number(pid) !== process.pid && isRunning(Number(pid)) ? `process ${pid}` : undefined;
}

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
  const path = join(folder, 'server.pid');
  explained('write to', folder, () => {
    while (!sign(path)) {
      const holder = holderOf(path);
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
