import {join} from 'node:path';
import {BUILT_APP, inScratchFolder} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {Crowd} from './server/crowd.ts';
import {withHost} from './server/host.ts';
import {Player, PROBED} from './terminal/player.ts';
import {atTheBoard, SWEEP, sweep, whileWaiting} from './terminal/playing.ts';

const PLAYERS = 200;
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

const serverKeyCpuMs = (app: string): Promise<number> =>
  withHost(
    [],
    async (host) => {
      const crowd = new Crowd(host);
      await crowd.growTo(PLAYERS);
      await crowd.play(5);
      const before = await host.usage('cpu');
      const {length: keys} = await crowd.play(10);
      const after = await host.usage('cpu');
      crowd.leave();
      return (after.cpuMs - before.cpuMs) / keys;
    },
    app,
  );

async function arrowBytes(app: string, home: string): Promise<number> {
  const player = await atTheBoard(app, home);
  const {sizes} = await sweep(player, SWEEP.length, 40);
  await player.leave();
  return Math.max(...sizes);
}

/** This build beside an earlier one. They take turns, and are judged by CPU time, so that load falls on both alike. */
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
    const [ours = 0, theirs = 0] = apps.map((_, side) =>
      percentile(
        samples.map((pair) => pair[side] ?? 0),
        0.5,
      ),
    );
    return [ours, theirs, ours / theirs].map((figure) => figure.toFixed(2));
  };
  // The first run leaves the code cache that later ones use.
  await each(startCpuMs);
  table([
    ['', 'this build', 'release', 'ratio', 'reach, aim'],
    ['start to home menu, CPU ms', ...(await compare(7, startCpuMs)), '1.25, 1.0'],
    ['a key locally, CPU ms', ...(await compare(3, localKeyCpuMs)), '1.25, 0.5'],
    [`a key among ${PLAYERS} players, CPU ms`, ...(await compare(1, serverKeyCpuMs)), '1.25, 0.5'],
    ['most bytes for an arrow key', ...(await each(arrowBytes)), '', '100'],
    ['bytes, timers while waiting', ...(await each(whileWaiting)), '', '0, 0'],
  ]);
}
