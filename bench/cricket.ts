import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {type Level, NAMED_LEVELS} from '../source/core/players/players.ts';
import {valueOrFail} from '../source/core/result.ts';
import {formats} from '../source/games/cricket/format.ts';
import {oracle} from '../source/games/cricket/oracle.ts';
import {contest} from './cricket/contest.ts';
import {timeLargestFormat} from './cricket/largest.ts';
import {
  computerAt,
  counting,
  cycling,
  knowing,
  mirroring,
  oneNumber,
  type Player,
  playingForRuns,
  rolling,
  secondGuessing,
  studying,
} from './cricket/players.ts';
import {readRolls} from './cricket/rolls.ts';
import {type BenchOptions, heading, note, percentile, table} from './report.ts';

const TOLERANCE = 1e-9;
/** How many earlier series each side is shown, in the contests that have a history. */
const HISTORY = 5;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function shareOf(level: Level, opponent: Player, series: number, remembered = 0, format = 'classic'): string {
  const {share, margin} = contest(computerAt(level), opponent, series, remembered, {format});
  return `${percent(share)} ± ${(margin * 100).toFixed(1)}`;
}

function timePicks(): void {
  heading('Hand Cricket: milliseconds a pick');
  const rows = NAMED_LEVELS.toReversed().map((level) => {
    const times: number[] = [];
    const timed: Player = (...given) => {
      const pick = computerAt(level)(...given);
      return (view, seat) => {
        const start = performance.now();
        const move = pick(view, seat);
        times.push(performance.now() - start);
        return move;
      };
    };
    contest(timed, computerAt('easy'), 100, HISTORY);
    return [level, ...[0.5, 0.95, 0.99, 1].map((share) => percentile(times, share).toFixed(3))];
  });
  table([['level', 'median', 'p95', 'p99', 'slowest'], ...rows]);
  note("The slowest picks fill the tables of values, once a process. Hard's first pick of a series reads the history.");
}

async function checkValues(path: string): Promise<void> {
  heading('Hand Cricket: values against the reference');
  const errors: number[] = [];
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const fields = line.trim().split(' ');
    const answer = valueOrFail(await oracle.answer(fields.slice(0, 4).join(' '), {asks: 'score', book: true}));
    errors.push(Math.abs(Number(answer.split(' ')[4]) - Number(fields[4])));
  }
  const right = errors.filter((error) => error <= TOLERANCE).length;
  note(
    `${right} of ${errors.length} within ${TOLERANCE}; the largest error is ${Math.max(...errors).toExponential(1)}.`,
  );
  if (right < errors.length) process.exitCode = 1;
}

function measureHard(people: Player | undefined, series: number): void {
  heading(`Hand Cricket: hard's share of ${series} series (a draw is half; 95% intervals)`);
  const opponents: [string, Player | undefined][] = [
    ["people's rolls that it was not fitted to", people],
    ['one number', oneNumber],
    ['a cycle of 2 to 8 numbers', cycling],
    ["a model of people's habits, playing for runs", playingForRuns],
    ['the equilibrium', computerAt('perfect')],
    ['predicts it: its commonest picks', counting(0, 1)],
    ['predicts it: its recent picks', counting(0, 0.8)],
    ['predicts it: what followed its last pick', counting(1, 1)],
    ['predicts it: what followed its last two', counting(2, 1)],
    ["predicts it: how it answers the player's own picks", studying],
    ["predicts it: counters its reply to people's habits", secondGuessing(1)],
    ['predicts it: the same, on half the balls', secondGuessing(0.5)],
    ['predicts it: with its own reader', mirroring],
    ['knows its exact odds on every ball', knowing('hard')],
  ];
  const rows = opponents.flatMap(([name, opponent]) =>
    opponent ? [[name, shareOf('hard', opponent, series), shareOf('hard', opponent, series / 4, HISTORY)]] : [],
  );
  table([['opponent', 'as a stranger', `with history (${series / 4} series)`], ...rows]);
}

function measureLevels(people: Player | undefined, series: number): void {
  heading(`Hand Cricket: each level's share of ${series} series`);
  const opponents = (level: Level): (Player | undefined)[] => [people, playingForRuns, oneNumber, knowing(level)];
  const rows = NAMED_LEVELS.filter((level) => level !== 'hard').map((level) => [
    level,
    ...opponents(level).map((opponent) => (opponent ? shareOf(level, opponent, series) : '-')),
  ]);
  table([['level', "people's rolls", 'playing for runs', 'one number', 'knows its odds'], ...rows]);
}

function measureFormats(people: Player | undefined, games: number): void {
  heading(`Hand Cricket: hard's share of ${games} games in each named format`);
  const rows = formats.names.map((format) => [
    format,
    people ? shareOf('hard', people, games, 0, format) : '-',
    people ? shareOf('hard', people, games, HISTORY, format) : '-',
    shareOf('hard', playingForRuns, games, 0, format),
    shareOf('hard', computerAt('perfect'), games, 0, format),
  ]);
  table([['format', "people's rolls", 'the same, with history', 'playing for runs', 'the equilibrium'], ...rows]);
}

export async function run({full, data}: BenchOptions): Promise<void> {
  await timeLargestFormat();
  timePicks();
  if (data) await checkValues(join(data, 'cricket-values.txt'));
  else note("\nWithout --data, the reference values and people's rolls are left out.");
  const people = data ? rolling(readRolls(join(data, 'human-dice.txt')).heldOut) : undefined;
  const series = full ? 2000 : 240;
  measureHard(people, series);
  measureLevels(people, series);
  measureFormats(people, series * 4);
}
