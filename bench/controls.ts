import {join} from 'node:path';
import {DatabaseSync} from '@photostructure/sqlite';
import type {FinishedGame} from '../source/league/league.ts';
import {ifDiskAllows} from '../source/league/storage/disk.ts';
import {standingsAgree, yesOrNo} from './faults/checks.ts';
import {writeExport} from './league/big-export.ts';
import {inScratchFolder, succeed} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {Crowd} from './server/crowd.ts';
import {type Host, withHost} from './server/host.ts';

const STRETCH_SECONDS = 5;
const USUAL_SECONDS = 20;
const MOST_TIMES_USUAL = 2;

const JOBS: readonly (readonly string[])[] = [
  ['void', 'g000000001'],
  ['void', '--player', 'Player 2'],
  ['players', 'erase', 'Player 3', '--yes'],
  ['players', 'rename', 'Player 4', 'Player 5', '--yes'],
  ['season', 'start', 'Spring'],
];

const historyOf = async (home: string): Promise<FinishedGame[]> =>
  JSON.parse((await succeed(home, ['history', '--json'])).stdout);

/** Tries the write lock until told to stop, and then gives the longest that a result would have waited for it. */
function watchLock({home}: Host): () => number {
  const connection = new DatabaseSync(join(home, 'league.db'));
  let [freeAt, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    if (ifDiskAllows(() => connection.exec('BEGIN IMMEDIATE; COMMIT'))) freeAt = performance.now();
    longest = Math.max(longest, performance.now() - freeAt);
  }, 20);
  return () => {
    clearInterval(timer);
    connection.close();
    return longest;
  };
}

/** The keys pressed from the command's start until the server has had a second to take its change up. */
async function keysDuring(crowd: Crowd, {home}: Host, job: readonly string[]): Promise<{times: number[]; ms: number}> {
  let settledAt = Number.POSITIVE_INFINITY;
  const command = succeed(home, job).finally(() => (settledAt = performance.now() + 1000));
  // A failure is thrown below.
  command.catch(() => {});
  const times: number[] = [];
  while (performance.now() < settledAt) times.push(...(await crowd.play(STRETCH_SECONDS)));
  return {times, ms: (await command).ms};
}

async function measure(host: Host, games: number, players: number): Promise<void> {
  await inScratchFolder(async (folder) => {
    writeExport(join(folder, 'export.json'), games, 200, false);
    await succeed(host.home, ['import', join(folder, 'export.json')]);
  });
  const before = (await historyOf(host.home)).map(({id}) => id);
  const crowd = new Crowd(host);
  await crowd.growTo(players);
  await crowd.play(STRETCH_SECONDS);
  const usual = await crowd.play(USUAL_SECONDS);
  const figures = (times: readonly number[]): string[] => [
    String(times.length),
    ...[0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1)),
  ];
  const rows = [['nothing', '', '', ...figures(usual), '', '']];
  for (const job of JOBS) {
    const longestWait = watchLock(host);
    const {times, ms} = await keysDuring(crowd, host, job);
    const ratio = percentile(times, 0.99) / percentile(usual, 0.99);
    rows.push([
      job.join(' '),
      ...[ms, longestWait()].map((each) => (each / 1000).toFixed(1)),
      ...figures(times),
      ratio.toFixed(2),
      ratio <= MOST_TIMES_USUAL ? 'met' : 'MISSED',
    ]);
  }
  table([
    ['the host runs', 'seconds', 'results wait', 'keys', 'median ms', 'p99 ms', 'worst ms', 'p99 / usual', 'target'],
    ...rows,
  ]);

  const shown = [...host.log().matchAll(/ result (\S+) /g)].map(([, id]) => id);
  // Games are still ending, so the checks are made on a backup.
  const {lost, agree} = await inScratchFolder(async (backup) => {
    await succeed(host.home, ['backup', backup]);
    const held = await historyOf(backup);
    const ids = new Set(held.map(({id}) => id));
    const wins = held.filter((game) => game.game === 'connect4' && game.rated && !game.void && game.winner !== null);
    const missing = [...before, ...shown].filter((id) => !ids.has(id ?? ''));
    return {lost: missing.length, agree: await standingsAgree(backup, wins.length)};
  });
  note(`${shown.length} games ended meanwhile. Results lost: ${lost}. Standings equal a rebuild: ${yesOrNo(agree)}.`);
  if (lost > 0 || !agree) process.exitCode = 1;
  crowd.leave();
}

export async function run({full}: BenchOptions): Promise<void> {
  const [games, players] = full ? [100_000, 200] : [6000, 40];
  heading(`The host's controls, at ${games.toLocaleString('en')} games with ${players} players`);
  note('Pairs at Connect 4, a key a second each. Times are from a key to the frame that shows it.\n');
  await withHost([], (host) => measure(host, games, players));
}
