import {spawnSync} from 'node:child_process';
import {sum} from '../../source/core/lists.ts';
import {BUILT_APP} from '../league/command.ts';
import {percentile} from '../report.ts';
import type {PositionSet} from './sets.ts';

export interface Timing {
  readonly cpuMs: number;
  readonly wallMs: number;
  readonly wrong: number;
}

/** A win in one on either board. Solving only this measures starting and stopping. */
const TRIVIAL = '121212';

const RUNS = 5;
const ENOUGH_MS = 15_000;

export const ownCommand = (options: string, app = BUILT_APP): string =>
  `"${process.execPath}" "${app}" solve connect4 --size {size} --no-book ${options}`;

export function timeShell(command: string, input = ''): {stdout: string; cpuMs: number; wallMs: number} {
  const started = performance.now();
  // The last line that `times` prints is the user and system time of the shell's children, threads included. Bash gives
  // them to the millisecond.
  const {stdout, stderr} = spawnSync('bash', ['-c', `${command}\ntimes >&2`], {input, encoding: 'utf8'});
  const wallMs = performance.now() - started;
  const times = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return {
    stdout,
    wallMs,
    cpuMs: 1000 * sum(times.map(([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds))),
  };
}

function runOnce(command: string, {size, lines}: PositionSet): Timing {
  const input = lines.map((line) => `${line.split(' ')[0]}\n`).join('');
  const {stdout, cpuMs, wallMs} = timeShell(command.replaceAll('{size}', size), input);
  const answers = new Set(stdout.split('\n').map((line) => line.trim()));
  return {cpuMs, wallMs, wrong: lines.filter((line) => !answers.has(line)).length};
}

/** The median of a few runs, and of fewer where they are long enough for the noise not to matter. */
function typicalRun(command: string, set: PositionSet): Timing {
  const runs = [runOnce(command, set)];
  while (runs.length < RUNS && sum(runs.map(({wallMs}) => wallMs)) < ENOUGH_MS) runs.push(runOnce(command, set));
  const median = (figure: 'cpuMs' | 'wallMs'): number =>
    percentile(
      runs.map((run) => run[figure]),
      0.5,
    );
  return {cpuMs: median('cpuMs'), wallMs: median('wallMs'), wrong: Math.max(...runs.map(({wrong}) => wrong))};
}

/** Means for one position, in one process that solves the whole set, less what it takes to start and stop. */
export function timeCommand(command: string, set: PositionSet): Timing {
  const idle = typicalRun(command, {...set, lines: [TRIVIAL]});
  const {cpuMs, wallMs, wrong} = typicalRun(command, set);
  const mean = (total: number): number => Math.max(0, total) / set.lines.length;
  return {cpuMs: mean(cpuMs - idle.cpuMs), wallMs: mean(wallMs - idle.wallMs), wrong};
}
