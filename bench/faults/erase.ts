import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {ifDiskAllows} from '../../source/league/storage/disk.ts';
import {gameBetween, start, succeed, tuckshop} from '../league/command.ts';
import {contentsOf, type Finding, gamesHeld, rounds, standingsAgree} from './checks.ts';

const GAMES = 10;
const ERASE = ['players', 'erase', 'Zelda', '--yes'];
/** About as many changes as that erase makes at the top level of its folder. */
const CHANGES = 50;
const BLOCK = 4096;

/** Finished games, a saved game and a damaged copy, all with the name in them. */
async function makeLeague(home: string): Promise<void> {
  await succeed(home, gameBetween('Zelda', 'Bob'), `${rounds(GAMES)}y\n4\n`);
  writeFileSync(join(home, 'config.json.damaged-1'), readFileSync(join(home, 'config.json')).subarray(1));
}

/** What the next command finds. Anything but all or none of the erase, with every game, is `broken`. */
async function outcomeIn(home: string): Promise<'all' | 'none' | 'broken'> {
  const isListed = (await tuckshop(home, ['players'])).stdout.includes('Zelda');
  const filesWithName = contentsOf(home)
    .split('\n')
    .filter((file) => file.includes(Buffer.from('Zelda').toString('hex')));
  const isWhole = (await gamesHeld(home)) === GAMES && (await standingsAgree(home, GAMES));
  if (!isWhole || filesWithName.length !== (isListed ? 4 : 0)) return 'broken';
  return isListed ? 'none' : 'all';
}

function findingFrom(outcomes: readonly string[], cutShort: string): Finding {
  const [all, none, broken] = ['all', 'none', 'broken'].map((kind) => outcomes.filter((each) => each === kind).length);
  return {
    counts: `${cutShort}; ${all} wholly erased, ${none} untouched, ${broken} broken`,
    right: broken === 0 && Boolean(all && none),
  };
}

export async function killedWhileErasing(folder: string, kills: number): Promise<Finding> {
  const model = join(folder, 'model');
  await makeLeague(model);
  const outcomes: string[] = [];
  let afterCommit = 0;
  for (let kill = 0; kill < kills; kill++) {
    const home = join(folder, `home-${kill}`);
    cpSync(model, home, {recursive: true});
    await succeed(home, ['league']);
    const {child, ended} = start(home, ERASE);
    let changesLeft = Math.floor((kill * CHANGES) / kills);
    const watcher = watch(home, () => changesLeft-- === 0 && child.kill('SIGKILL'));
    await ended;
    watcher.close();
    if (existsSync(join(home, 'erasing'))) afterCommit++;
    outcomes.push(await outcomeIn(home));
  }
  return findingFrom(outcomes, `${afterCommit} left for the next command to settle`);
}

/** With a block more of room each time, so that the disk fills at each of the writes in turn. */
export async function eraseOnFullDisk(disk: string): Promise<Finding> {
  const [home, filler] = [join(disk, 'home'), join(disk, 'filler')];
  await makeLeague(home);
  const outcomes: string[] = [];
  let told = 0;
  for (let blocks = 0; blocks < 20 && outcomes.at(-1) !== 'all'; blocks++) {
    while (ifDiskAllows(() => appendFileSync(filler, Buffer.alloc(BLOCK))));
    truncateSync(filler, statSync(filler).size - blocks * BLOCK);
    const {status, stderr} = await tuckshop(home, ERASE);
    if (stderr.includes('the disk is full')) told++;
    const outcome = await outcomeIn(home);
    outcomes.push((status === 0) === (outcome === 'all') ? outcome : 'broken');
    rmSync(filler);
  }
  return findingFrom(outcomes, `told that the disk is full ${told} times`);
}
