import {cpSync, watch} from 'node:fs';
import {join} from 'node:path';
import {start, tuckshop} from '../league/command.ts';
import {contentsOf, type Finding, gamesHeld, tableOf} from './checks.ts';
import {withRoomFor} from './disks.ts';
import {copyOldFolderTo} from './upgrade.ts';

/** She is in finished and unfinished games, a tournament, a team, a slow game, and the files kept from the upgrade. */
const NAME = 'Dee';
const ERASE = ['players', 'erase', NAME, '--yes'];
/** About as many changes as that erase makes at the top level of its folder. */
const CHANGES = 100;

const ratingsIn = async (home: string): Promise<string> =>
  String((await tableOf(home)).match(/"rating": ?\d+/g)?.sort());

/** Makes the league, and gives the function that says what the next command finds after an erase of it or a copy. */
async function makeLeague(model: string): Promise<(home: string) => Promise<'all' | 'none' | 'broken'>> {
  copyOldFolderTo(model);
  const [games, ratings] = [await gamesHeld(model), await ratingsIn(model)];
  return async (home) => {
    const isListed = (await tuckshop(home, ['players'])).stdout.includes(NAME);
    const isInFiles = contentsOf(home).includes(Buffer.from(NAME).toString('hex'));
    const isWhole = (await gamesHeld(home)) === games && (await ratingsIn(home)) === ratings;
    return !isWhole || isInFiles !== isListed ? 'broken' : isListed ? 'none' : 'all';
  };
}

function findingFrom(outcomes: readonly string[], cutShort: string): Finding {
  const [all, none, broken] = ['all', 'none', 'broken'].map((kind) => outcomes.filter((each) => each === kind).length);
  return {
    counts: `${cutShort}; ${all} wholly erased, ${none} untouched, ${broken} broken`,
    right: broken === 0 && Boolean(all && none),
  };
}

export async function killedWhileErasing(folder: string, kills: number): Promise<Finding> {
  const outcomeIn = await makeLeague(join(folder, 'model'));
  const outcomes: string[] = [];
  let killed = 0;
  for (let kill = 0; kill < kills; kill++) {
    const home = join(folder, `home-${kill}`);
    cpSync(join(folder, 'model'), home, {recursive: true});
    const {child, ended} = start(home, ERASE);
    let changesLeft = Math.floor((kill * CHANGES) / kills);
    const watcher = watch(home, () => changesLeft-- === 0 && child.kill('SIGKILL'));
    if ((await ended).status === null) killed++;
    watcher.close();
    outcomes.push(await outcomeIn(home));
  }
  return findingFrom(outcomes, `${killed} killed`);
}

/** With more room each time, so that the disk fills at each of the writes in turn. */
export async function eraseOnFullDisk(disk: string): Promise<Finding> {
  const home = join(disk, 'home');
  const outcomeIn = await makeLeague(home);
  const outcomes: string[] = [];
  let told = 0;
  for (let blocks = 0; blocks < 100 && outcomes.at(-1) !== 'all'; blocks += 2) {
    const {status, stderr} = await withRoomFor(disk, blocks, () => tuckshop(home, ERASE));
    if (stderr.includes('the disk is full')) told++;
    const outcome = await outcomeIn(home);
    const isSaidToBeDone = status === 0 || stderr.includes('The name is out of the league');
    outcomes.push(isSaidToBeDone === (outcome === 'all') ? outcome : 'broken');
  }
  return findingFrom(outcomes, `told that the disk is full ${told} times`);
}
