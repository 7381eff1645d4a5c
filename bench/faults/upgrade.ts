import {cpSync, existsSync, readFileSync, rmSync, watch} from 'node:fs';
import {join} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {projectPath} from '../../scripts/build/project.ts';
import {start, tuckshop} from '../league/command.ts';
import {contentsOf, type Finding, storedBesidesGames} from './checks.ts';
import {withRoomFor} from './disks.ts';

const RELEASED = projectPath('test/fixtures/format-2-whole');
const {history} = JSON.parse(readFileSync(join(RELEASED, 'printed.json'), 'utf8'));
/** About as many changes as an upgrade of that folder makes at its top level. */
const CHANGES = 80;

/** It has unfinished games, tournaments, offers and progress, besides its games. */
export const copyOldFolderTo = (home: string): void => cpSync(join(RELEASED, 'home'), home, {recursive: true});

async function exportsAll(home: string): Promise<boolean> {
  const {stdout} = await tuckshop(home, ['history', '--json']);
  const games: object[] = JSON.parse(stdout || '[]', (key, value) => (key === 'matches' ? undefined : value));
  return isDeepStrictEqual(games, history);
}

/** Whether every old file is there as it was, in the folder itself or in the one that keeps them. */
function hasOldFiles(home: string): boolean {
  const wanted = contentsOf(join(RELEASED, 'home'))
    .split('\n')
    .filter((file) => !file.startsWith('reviews'));
  return [home, join(home, 'before-upgrade'), join(home, 'before-upgrade.draft')]
    .filter((folder) => existsSync(folder))
    .some(
      (folder) =>
        new Set([...contentsOf(folder).split('\n'), ...wanted]).size === contentsOf(folder).split('\n').length,
    );
}

const isOld = (home: string): boolean => readFileSync(join(home, 'games.jsonl'), 'utf8').startsWith('{"format":2}');

/** Upsets the upgrade in one way after another. The old files must survive, and the next command must finish it. */
async function upsetting(
  folder: string,
  tries: number,
  upset: (home: string, step: number) => Promise<boolean>,
): Promise<Finding> {
  const home = join(folder, 'home');
  const totals = {old: 0, whole: 0};
  let model = '';
  for (let step = -1; step < tries; step++) {
    rmSync(home, {recursive: true, force: true});
    copyOldFolderTo(home);
    if (step < 0) {
      await exportsAll(home);
      model = storedBesidesGames(home);
      continue;
    }
    const isUsable = (await upset(home, step)) && hasOldFiles(home);
    if (isOld(home)) totals.old++;
    if (isUsable && (await exportsAll(home)) && !isOld(home) && storedBesidesGames(home) === model) totals.whole++;
  }
  return {
    counts: `${totals.old} left in the old format; ${totals.whole} of ${tries} usable, and then upgraded whole`,
    right: totals.old > 0 && totals.whole === tries,
  };
}

export const killedWhileUpgrading = (folder: string, kills: number): Promise<Finding> =>
  upsetting(folder, kills, async (home, kill) => {
    const {child, ended} = start(home, ['league']);
    let changesLeft = Math.floor((kill * CHANGES) / kills);
    const watcher = watch(home, () => changesLeft-- === 0 && child.kill('SIGKILL'));
    await ended;
    watcher.close();
    return true;
  });

/** With more room each time, so that the disk fills at each stage in turn. The league can be read meanwhile. */
export const upgradeOnFullDisk = (disk: string): Promise<Finding> =>
  upsetting(disk, 30, (home, step) => withRoomFor(disk, 4 * step, () => exportsAll(home)));
