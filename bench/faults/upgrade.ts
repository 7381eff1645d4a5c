import {appendFileSync, cpSync, existsSync, readFileSync, rmSync, watch} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {ifDiskAllows, namesIn} from '../../source/league/storage/disk.ts';
import {start, tuckshop} from '../league/command.ts';
import {contentsOf, type Finding, yesOrNo} from './checks.ts';

const RELEASED = fileURLToPath(new URL('../../test/fixtures/release-1.0', import.meta.url));
/** About as many changes as an upgrade of that folder makes at its top level. */
const CHANGES = 40;

const copyTo = (home: string): void => cpSync(join(RELEASED, 'home'), home, {recursive: true});

const exportsAll = async (home: string): Promise<boolean> =>
  (await tuckshop(home, ['history', '--json'])).stdout === readFileSync(join(RELEASED, 'export.json'), 'utf8');

const isUpgraded = (home: string): boolean =>
  !existsSync(join(home, 'waiting')) &&
  namesIn(join(home, 'saved')).join() === namesIn(join(RELEASED, 'home', 'waiting')).join();

export async function killedWhileUpgrading(folder: string, kills: number): Promise<Finding> {
  let [interrupted, whole] = [0, 0];
  for (let kill = 0; kill < kills; kill++) {
    const home = join(folder, `home-${kill}`);
    copyTo(home);
    const {child, ended} = start(home, ['league']);
    let changesLeft = Math.floor((kill * CHANGES) / kills);
    const watcher = watch(home, () => changesLeft-- === 0 && child.kill('SIGKILL'));
    await ended;
    watcher.close();
    if (existsSync(join(home, 'games.jsonl.lock'))) interrupted++;
    if ((await exportsAll(home)) && isUpgraded(home)) whole++;
  }
  return {counts: `${interrupted} cut short; ${whole} of ${kills} whole`, right: interrupted > 0 && whole === kills};
}

export async function upgradeOnFullDisk(disk: string): Promise<Finding> {
  const [home, filler] = [join(disk, 'home'), join(disk, 'filler')];
  copyTo(home);
  const before = contentsOf(home);
  while (ifDiskAllows(() => appendFileSync(filler, Buffer.alloc(512))));
  const [readable, unchanged] = [await exportsAll(home), contentsOf(home) === before];
  rmSync(filler);
  const upgraded = (await exportsAll(home)) && isUpgraded(home);
  return {
    counts: `readable meanwhile: ${yesOrNo(readable)}; unchanged: ${yesOrNo(unchanged)}; upgraded after: ${yesOrNo(upgraded)}`,
    right: readable && unchanged && upgraded,
  };
}
