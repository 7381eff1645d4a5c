import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {range} from '../../source/core/lists.ts';
import {rounds} from '../faults/checks.ts';
import {heading, percentile, table} from '../report.ts';
import {Player, PROBED} from '../terminal/player.ts';
import {BUILT_APP, gameBetween, inScratchFolder} from './command.ts';

const RESULTS = 300;

/** The CPU time of a whole command, as the shell reports it. */
export function cpuMs(app: string, home: string, args: readonly string[], input = ''): number {
  const words = ['-c', '"$@" >/dev/null 2>&1 && times', 'bash', process.execPath, app, ...args, '--home', home];
  const {stdout, status} = spawnSync('bash', words, {input, encoding: 'utf8'});
  if (status !== 0) throw new Error(`${app} ${args.join(' ')} ended with ${status}.`);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  return 1000 * times.slice(2).reduce((total, each) => total + each);
}

export async function homeMenuMs(app: string, home: string): Promise<number> {
  const player = new Player([...PROBED, app], home);
  await player.until('League Table');
  const usage = await player.usage();
  await player.leave();
  return usage.cpuMs;
}

/** A sitting in plain mode, less one that plays a single game. So it includes the seven moves and their saving. */
function gameMs(app: string, home: string): number {
  const sitting = (games: number): number => cpuMs(app, home, gameBetween('Player 1', 'Player 2'), rounds(games));
  return (sitting(RESULTS + 1) - sitting(1)) / RESULTS;
}

/** `League.record` alone, from each build's own source, with the standings saved at the end. */
async function resultMs(app: string, home: string): Promise<number> {
  const league = (await import(join(app, '../../source/league/open.ts'))).openLeague(home);
  const [game] = league.games.history({game: 'connect4'}, {limit: 1});
  const before = process.cpuUsage();
  for (const number of range(1, RESULTS)) {
    league.record({...game, id: `r${Date.now()}-${number}`, endedAt: new Date().toISOString()});
  }
  await league.close?.();
  const {user, system} = process.cpuUsage(before);
  return (user + system) / 1000 / RESULTS;
}

type Measure = (app: string, home: string, round: number) => number | Promise<number>;

const MEASURES: readonly (readonly [name: string, target: number | '', rounds: number, Measure])[] = [
  ['start to home menu', 1.15, 21, homeMenuMs],
  ['store a result', 0.2, 9, resultMs],
  ['play and store a game', '', 3, gameMs],
  ['void a game', 0.25, 3, (app, home, round) => cpuMs(app, home, ['void', `g00000000${round}`])],
  [
    'erase a player',
    0.25,
    3,
    (app, home, round) => cpuMs(app, home, ['players', 'erase', `Player 1${round}`, '--yes']),
  ],
  [
    'merge two players',
    0.25,
    3,
    (app, home, round) => cpuMs(app, home, ['players', 'rename', `Player 2${round}`, `Player 3${round}`, '--yes']),
  ],
];

/** Each build imports the same games. They then take turns, so that the machine's load falls on both alike. */
export const compareWithRelease = (release: string, exported: string): Promise<void> =>
  inScratchFolder(async (folder) => {
    const sides = [BUILT_APP, join(release, 'dist/tuckshop.cjs')].map((app, at) => ({
      app,
      home: join(folder, `${at}`),
    }));
    for (const {app, home} of sides) cpuMs(app, home, ['import', exported]);
    const rows: (string | number)[][] = [];
    for (const [name, target, count, measure] of MEASURES) {
      const samples = sides.map((): number[] => []);
      for (const round of range(1, count)) {
        for (const [at, {app, home}] of sides.entries()) samples[at]?.push(await measure(app, home, round));
      }
      const [ours = 0, theirs = 0] = samples.map((times) => percentile(times, 0.5));
      rows.push([name, ours.toFixed(2), theirs.toFixed(2), (ours / theirs).toFixed(2), target]);
    }
    heading('Beside an earlier release, on that league; median CPU ms');
    table([['', 'this build', 'release', 'ratio', 'target'], ...rows]);
  });
