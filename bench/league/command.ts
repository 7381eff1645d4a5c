import {type ChildProcessWithoutNullStreams, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {projectPath} from '../../scripts/build/project.ts';

export const BUILT_APP = projectPath('dist/tuckshop.cjs');

/** A quick win for the first seat at Connect 4. */
export const WINNING_MOVES = '4\n4\n5\n5\n6\n6\n7\n';

export const gameBetween = (one: string, other: string): string[] => ['connect4', '--player', one, '--player', other];

export interface Ended {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

export interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ended>;
  /** Resolves once this has been printed, or the command has ended without printing it. */
  printed(text: string): Promise<void>;
}

/** Starts the built command on a data folder. `through` is a program that runs it, such as a shell. */
export function start(
  home: string,
  args: readonly string[],
  through: readonly string[] = [],
  app = BUILT_APP,
): Running {
  const startedAt = performance.now();
  const [program = '', ...words] = [...through, process.execPath, app, ...args];
  const child = spawn(program, words, {env: {PATH: process.env.PATH, TUCKSHOP_HOME: home}});
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  // A command that is killed, or that refuses to start, leaves its input unread.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({status, stdout, stderr, ms: performance.now() - startedAt}));
  const printed = async (text: string): Promise<void> => {
    while (!stdout.includes(text)) if ('status' in (await Promise.race([once(child.stdout, 'data'), ended]))) return;
  };
  return {child, ended, printed};
}

export function tuckshop(home: string, args: readonly string[], input = ''): Promise<Ended> {
  const {child, ended} = start(home, args);
  child.stdin.end(input);
  return ended;
}

/** The same, for a command that has to work. */
export async function succeed(home: string, args: readonly string[], input = ''): Promise<Ended> {
  const ended = await tuckshop(home, args, input);
  if (ended.status !== 0) throw new Error(`tuckshop ${args.join(' ')} ended with ${ended.status}: ${ended.stderr}`);
  return ended;
}

export async function inScratchFolder<Value>(use: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'tuckshop-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, {recursive: true, force: true});
  }
}
