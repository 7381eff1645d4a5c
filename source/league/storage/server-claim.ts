import {readFileSync, statSync} from 'node:fs';
import {hostname} from 'node:os';
import {join} from 'node:path';
import {isRunning} from './disk.ts';

/** After a power cut the process id may be another program's, so a claim also lapses when it is left untouched. */
const LAPSES_MS = 20_000;

export const claimPathIn = (folder: string): string => join(folder, 'server.pid');

/** The other process that is serving from this folder now, if one is. */
export function serverOn(folder: string): string | undefined {
  const stats = statSync(claimPathIn(folder), {throwIfNoEntry: false});
  if (!stats || Math.abs(Date.now() - stats.mtimeMs) >= LAPSES_MS) return undefined;
  const [pid = '', machine] = readFileSync(claimPathIn(folder), 'utf8').trim().split('@');
  if (!/^\d+$/.test(pid)) return undefined;
  if (machine !== hostname()) return `process ${pid} on ${machine}`;
  return Number(pid) !== process.pid && isRunning(Number(pid)) ? `process ${pid}` : undefined;
}
