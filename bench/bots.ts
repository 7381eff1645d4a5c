import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {projectPath} from '../scripts/build/project.ts';
import {sum} from '../source/core/lists.ts';
import {games} from '../source/games/catalogue.ts';
import {BUILT_APP, inScratchFolder, succeed} from './league/command.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';
import {besideBots} from './server/bots.ts';

const ROUNDS = 3;
const GAMES = {connect4: 500, adding: 800, cricket: 80};
const script = (name: string): string => projectPath(`bench/bots/${name}`);
const trivial = (seed: number, log = ''): string => `"${process.execPath}" "${script('trivial.mjs')}" ${seed} ${log}`;

const matchOf = (game: string, count: number, bots = [trivial(1), trivial(2)]): string[] => [
  ...['match', game, '--games', String(count), '--seed', '1', '--time', '10000', '--json'],
  ...bots.flatMap((command, side) => ['--bot', `Bot${side}=${command}`]),
];

interface Run {
  readonly ms: number;
  /** The processor time of the whole tree, which a busy machine changes far less. */
  readonly cpuMs: number;
  readonly output: string;
}

/** Runs Node to its end, start-up included, which is how both sides of the comparison are timed. */
async function timed(args: readonly string[]): Promise<Run> {
  const startedAt = performance.now();
  const child = spawn('sh', ['-c', '"$@" && times', 'sh', process.execPath, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (bytes) => (output += bytes));
  const [status] = await once(child, 'close');
  if (status !== 0 || /"forfeits":\[(?!0,0)/.test(output)) throw new Error(`${args.join(' ')} failed: ${output}`);
  const seconds = [...output.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, rest]) => 60 * Number(minutes) + Number(rest),
  );
  return {ms: performance.now() - startedAt, cpuMs: 1000 * sum(seconds), output};
}

/** The three are taken in turn, so that a busy machine slows them alike. */
async function speedOf(game: string, count: number, folder: string): Promise<(string | number)[]> {
  const logs = [join(folder, `${game}-0`), join(folder, `${game}-1`)];
  await timed([
    BUILT_APP,
    ...matchOf(
      game,
      count,
      logs.map((log, side) => trivial(side + 1, `"${log}"`)),
    ),
  ]);
  const turns = logs.flatMap((log) => readFileSync(log, 'utf8').split('\n')).filter((line) => line.includes('"turn"'));
  const typical = turns.toSorted((one, other) => one.length - other.length)[turns.length >> 1] ?? '';
  const trips = (line: string, ...bot: string[]): string[] => [
    script('round-trips.mjs'),
    String(turns.length),
    line,
    ...bot,
  ];
  const rounds: Record<'match' | 'sameBots' | 'echo', Run>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const match = await timed([BUILT_APP, ...matchOf(game, count)]);
    const sameBots = await timed(trips(typical, script('trivial.mjs'), '1'));
    const echo = await timed(trips('4', '-e', 'process.stdin.pipe(process.stdout)'));
    rounds.push({match, sameBots, echo});
  }
  const ratio = (bare: 'sameBots' | 'echo', time: 'ms' | 'cpuMs'): string =>
    percentile(
      rounds.map((round) => round.match[time] / round[bare][time]),
      0.5,
    ).toFixed(2);
  const both = (bare: 'sameBots' | 'echo'): string => `${ratio(bare, 'ms')} (${ratio(bare, 'cpuMs')})`;
  return [game, count, turns.length, both('sameBots'), both('echo')];
}

async function memoryOf(count: number): Promise<(string | number)[]> {
  const {output} = await timed(['--expose-gc', '-r', script('memory.cjs'), BUILT_APP, ...matchOf('connect4', count)]);
  return [count, ...(output.split('\n')[1] ?? '').split(' ')];
}

async function strengthOf(folder: string, game: string, example: string): Promise<(string | number)[]> {
  const runner = example.endsWith('.py') ? 'python3' : `"${projectPath('node_modules/.bin/tsx')}"`;
  const bot = `Example=${runner} "${projectPath(`examples/bots/${example}`)}"`;
  const args = ['match', game, '--bot', bot, '--player', 'computer:medium', '--seed', '1', '--time', '10000', '--json'];
  const {wins, draws} = JSON.parse(
    (await succeed(folder, [...args, '--games', game === 'connect4' ? '100' : '2000'])).stdout,
  );
  return [example, wins[0], draws, wins[1]];
}

export const run = ({full}: BenchOptions): Promise<void> =>
  inScratchFolder(async (folder) => {
    heading('A match between two trivial bots');
    note(
      'Its time over that of as many round trips, and in brackets the same for processor time. The target is at most 3.\n',
    );
    const speeds = [];
    for (const [game, count] of Object.entries(GAMES))
      speeds.push(await speedOf(game, full ? 10 * count : count, folder));
    table([['game', 'games', 'turns', 'over one turn, repeated', 'over an echoed digit'], ...speeds]);
    table([['games', 'peak memory, MB', 'heap kept, MB'], await memoryOf(1000), await memoryOf(10_000)]);

    heading('Bots on a server');
    table(await besideBots());
    if (!full) return;

    heading('The example bots against medium');
    const results = [await strengthOf(folder, 'connect4', 'connect4.mts')];
    for (const {id} of games) results.push(await strengthOf(folder, id, `${id}.py`));
    table([['example', 'won', 'drawn', 'lost'], ...results]);
  });
