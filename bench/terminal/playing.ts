import {setTimeout as sleep} from 'node:timers/promises';
import {heading, note, percentile, table} from '../report.ts';
import {END_OF_FRAME, Player, PROBED} from './player.ts';

const GAME = ['connect4', '--player', 'Ann', '--player', 'Bob'];

/** From the middle column to one side, across to the other and back, so that every key moves the counter. */
export const SWEEP = [...'CCCDDDDDDCCC'].map((letter) => `\x1b[${letter}`);

/** A little slower than a held key repeats, and than stock Ink's limit of 30 frames a second. */
const KEY_GAP_MS = 40;
const IDLE_MS = 3000;
const SHORT_RUN = 300;
/** The first whole number of sweeps past 10,000 keys. */
const LONG_RUN = 10_008;

export async function atTheBoard(app: string, home: string, env?: Record<string, string>): Promise<Player> {
  const player = new Player([...PROBED, app, ...GAME], home, env);
  await player.until('Bob');
  await sleep(500);
  return player;
}

export async function sweep(player: Player, keys: number, gapMs = 0): Promise<{times: number[]; sizes: number[]}> {
  const times: number[] = [];
  const sizes: number[] = [];
  for (let key = 0; key < keys; key++) {
    player.press(SWEEP[key % SWEEP.length] ?? '');
    times.push(await player.until(END_OF_FRAME));
    if (gapMs > 0) await sleep(gapMs);
    sizes.push(player.bytes);
  }
  return {times, sizes};
}

export async function whileWaiting(app: string, home: string): Promise<string> {
  const player = await atTheBoard(app, home, {PROBE_TIMERS: '1'});
  await sweep(player, SWEEP.length, KEY_GAP_MS);
  const before = await player.usage();
  player.press('');
  await sleep(IDLE_MS);
  const {bytes} = player;
  const after = await player.usage();
  await player.leave();
  return `${bytes}, ${after.timersSet + after.timersFired - before.timersFired}`;
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

const medianAndTail = (times: readonly number[]): string =>
  `${percentile(times, 0.5).toFixed(1)}, ${percentile(times, 0.99).toFixed(1)} ms`;

const ECHO = `
  const answer = () => process.stdout.write(${JSON.stringify(END_OF_FRAME)});
  process.stdin.setRawMode(true).on('data', (key) => (key[0] === 27 ? answer() : process.exit()));
  answer();`;

/** The wait that is the machine's doing, and not the app's. */
async function bareEcho(home: string): Promise<string> {
  const player = new Player(['-e', ECHO], home);
  await player.until(END_OF_FRAME);
  const {times} = await sweep(player, SHORT_RUN, KEY_GAP_MS);
  await player.leave();
  return medianAndTail(times);
}

/** One column of the table. The long run is left out where it would take minutes. */
async function figuresFor(app: string, home: string, longRun: boolean): Promise<string[]> {
  const player = await atTheBoard(app, home);
  const {times, sizes} = await sweep(player, SHORT_RUN, KEY_GAP_MS);
  let afterLongRun = Array<string>(3).fill('with --full');
  if (longRun) {
    await sweep(player, 200 * SWEEP.length);
    const before = await player.usage();
    await sweep(player, LONG_RUN);
    const after = await player.usage();
    await sweep(player, LONG_RUN);
    const later = await player.usage();
    afterLongRun = [
      `${((after.cpuMs - before.cpuMs) / LONG_RUN).toFixed(2)} ms`,
      `${megabytes(after.heap - before.heap)}, ${megabytes(later.heap - after.heap)}`,
      // V8 enlarges its space for new objects over the first few thousand keys, and then stops.
      `${megabytes(after.rss - before.rss)}, ${megabytes(later.rss - after.rss)}`,
    ];
  }
  await player.leave();
  return [
    `${percentile(sizes, 0.5)}, ${Math.max(...sizes)}`,
    await whileWaiting(app, home),
    medianAndTail(times),
    ...afterLongRun,
  ];
}

const ROWS = [
  ['bytes for an arrow key: median, most', '200, 100'],
  ['bytes, timers while waiting for a key', '0, 0'],
  ['key to frame, first 300 keys: median, p99', '16, 8 ms'],
  ['CPU for a key, after warm-up', ''],
  ['heap growth: 10,000 keys, the next 10,000', '5, 0 MB'],
  ['resident growth: the same', ''],
] as const;

export async function measurePlay(app: string, stock: string, home: string, full: boolean): Promise<void> {
  const ours = await figuresFor(app, home, true);
  const theirs = await figuresFor(stock, home, full);
  heading('Aiming on the Connect 4 board, 80x24, 256 colours');
  table([
    ['', 'tuckshop', 'stock Ink', 'reach, aim'],
    ...ROWS.map(([name, target], row) => [name, ours[row] ?? '', theirs[row] ?? '', target]),
  ]);
  note(`Key to answer for a bare Node that only echoes: ${await bareEcho(home)}`);
}
