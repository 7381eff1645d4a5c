import type {Finding} from './faults/checks.ts';
import {awkwardNames, damagedConf, damagedDatabase, newerFormat} from './faults/damage.ts';
import {fileSizeLimit, fullDisk, onSmallDisk, readOnlyDisk} from './faults/disks.ts';
import {eraseOnFullDisk, killedWhileErasing} from './faults/erase.ts';
import {killedWhileSaving, killedWhileWriting, manyAtOnce} from './faults/processes.ts';
import {killedWhileUpgrading, upgradeOnFullDisk} from './faults/upgrade.ts';
import {inScratchFolder} from './league/command.ts';
import {type BenchOptions, heading, table} from './report.ts';

export async function run({full}: BenchOptions): Promise<void> {
  const kills = full ? 1000 : 200;
  const faults: [string, (folder: string) => Promise<Finding | undefined>][] = [
    ['8 processes finish 100 games each', (folder) => manyAtOnce(folder, 8, 100)],
    [`kill -9 during a write, ${kills} times`, (folder) => killedWhileWriting(folder, kills)],
    ['kill -9 while saving games, tournaments and progress', (folder) => killedWhileSaving(folder, kills / 5)],
    ['a full disk', (folder) => onSmallDisk(folder, () => fullDisk(folder))],
    ['a read-only disk', (folder) => onSmallDisk(folder, () => readOnlyDisk(folder))],
    ['a limit on file size', fileSizeLimit],
    ['kill -9 during an upgrade, 20 times', (folder) => killedWhileUpgrading(folder, 20)],
    ['an upgrade on a full disk', (folder) => onSmallDisk(folder, () => upgradeOnFullDisk(folder))],
    ['kill -9 during an erase, 20 times', (folder) => killedWhileErasing(folder, 20)],
    ['an erase on a full disk', (folder) => onSmallDisk(folder, () => eraseOnFullDisk(folder))],
    ['a damaged or missing conf file', damagedConf],
    ['a damaged database', damagedDatabase],
    ['data from a newer format', newerFormat],
    ['names like __proto__', awkwardNames],
  ];
  const rows: string[][] = [];
  for (const [fault, cause] of faults) {
    const finding = await inScratchFolder(cause);
    if (finding?.right === false) process.exitCode = 1;
    rows.push(finding ? [fault, finding.counts, finding.right ? 'right' : 'WRONG'] : [fault, 'needs mount', 'skipped']);
  }
  heading('Nothing lost, on the built command');
  table([['fault', 'counts', ''], ...rows]);
}
