import {join} from 'node:path';
import {BUILT_APP, inScratchFolder} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {Crowd} from './server/crowd.ts';
import {type Host, withHost} from './server/host.ts';
import {Player, PROBED} from './terminal/player.ts';
import {atTheBoard, SWEEP, sweep, whileWaiting} from './terminal/playing.ts';

const PLAYERS = 60;
const WARM_UP_SECONDS = 20;
const LOCAL_KEYS = 100 * SWEEP.length;

async function startCpuMs(app: string, home: string): Promise<number> {
  const player = new Player([...PROBED, app], home);
  await player.until('League Table');
  const {cpuMs} = await player.usage();
  await player.leave();
  return cpuMs;
}

async function localKeyCpuMs(app: string, home: string): Promise<number> {
  const player = await atTheBoard(app, home);
  await sweep(player, LOCAL_KEYS);
  const before = await player.usage();
  await sweep(player, LOCAL_KEYS);
  const after = await player.usage();
  await player.leave();
  return (after.cpuMs - before.cpuMs) / LOCAL_KEYS;
}

/** Per key: the share that were moves, frames and CPU ms. Then the MB of heap for a player. */
async function serverCosts(host: Host, seconds: number): Promise<number[]> {
  const crowd = new Crowd(host);
  await host.usage('never-busy');
  await crowd.growTo(PLAYERS / 3);
  // Until the compiler has finished, its work and its code would be counted as the players'.
  await crowd.play(WARM_UP_SECONDS, 8);
  const few = await host.usage('memory');
  await crowd.growTo(PLAYERS);
  await crowd.play(5);
  const before = {...(await host.usage('cpu')), ...crowd.counts};
  const {length: keys} = await crowd.play(seconds);
  const after = {...(await host.usage('cpu')), ...crowd.counts};
  const {heap} = await host.usage('memory');
  crowd.leave();
  const perKey = (['moves', 'frames', 'cpuMs'] as const).map((figure) => (after[figure] - before[figure]) / keys);
  return [...perKey, (heap - few.heap) / ((2 / 3) * PLAYERS) / 1e6];
}

const beside = ([ours = 0, theirs = 0]: readonly (number | undefined)[]): string[] =>
  [ours, theirs, ours / theirs].map((figure) => figure.toFixed(2));

async function arrowBytes(app: string, home: string): Promise<number> {
  const player = await atTheBoard(app, home);
  const {sizes} = await sweep(player, SWEEP.length, 40);
  await player.leave();
  return Math.max(...sizes);
}

/** This build beside an earlier one. They run at once or in turn and are judged by CPU time, so load falls on both alike. */
export async function run({release, full}: BenchOptions): Promise<void> {
  heading('Beside an earlier release');
  if (!release) return note('Skipped: name a built checkout with --release.');
  const apps = [BUILT_APP, join(release, 'dist/tuckshop.cjs')];
  const each = async <Value>(measure: (app: string, home: string) => Promise<Value>): Promise<Value[]> => {
    const values: Value[] = [];
    for (const app of apps) values.push(await inScratchFolder((home) => measure(app, home)));
    return values;
  };
  const compare = async (
    rounds: number,
    measure: (app: string, home: string) => Promise<number>,
  ): Promise<string[]> => {
    const samples: number[][] = [];
    for (let round = 0; round < (full ? 3 * rounds : rounds); round++) samples.push(await each(measure));
    const sideOf = (side: number): number[] => samples.map((pair) => pair[side] ?? 0);
    return beside(apps.map((_, side) => percentile(sideOf(side), 0.5)));
  };
  const costs = await Promise.all(apps.map((app) => withHost([], (host) => serverCosts(host, full ? 60 : 20), app)));
  const cost = (figure: number): string[] => beside(costs.map((each) => each[figure]));
  table([
    [`${PLAYERS} players on each of two servers at once`, 'this build', 'release', 'ratio', 'aim'],
    ['moves for a key', ...cost(0), ''],
    ['frames for a key', ...cost(1), ''],
    ['CPU ms for a key', ...cost(2), '0.4'],
    ['heap MB for a player', ...cost(3), '0.5'],
  ]);
  // The first run leaves the code cache that later ones use.
  await each(startCpuMs);
  table([
    ['', 'this build', 'release', 'ratio', 'reach, aim'],
    ['start to home menu, CPU ms', ...(await compare(7, startCpuMs)), '1.25, 1.0'],
    ['a key locally, CPU ms', ...(await compare(3, localKeyCpuMs)), '1.25, 0.5'],
    ['most bytes for an arrow key', ...(await each(arrowBytes)), '', '100'],
    ['bytes, timers while waiting', ...(await each(whileWaiting)), '', '0, 0'],
  ]);
}
