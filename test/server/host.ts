import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {afterAll, beforeAll, onTestFinished} from 'vitest';
import {main} from '../../source/commands/main.ts';
import {openLeague} from '../../source/league/open.ts';
import {builtApp, pipedConsole, snapshotProcess, tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';
import {collect} from '../support/waiting.ts';

const wordsFor = (options, home) => ['serve', '--port', '0', '--home', home, ...options];

function describeServer(home, log) {
  const port = Number(/^Listening on 127\.0\.0\.1:(\d+)\n/.exec(log.text())?.[1]);
  if (!port) throw new Error(`The server did not start: ${log.text()}`);
  return {
    home,
    port,
    web: /In a browser: (\S+)/.exec(log.text())?.[1],
    webPort: Number(/Web on \S+:(\d+)/.exec(log.text())?.[1]),
    log: log.text,
    logs: log.shows,
    league: () => openLeague(home),
  };
}

/** Starts must not overlap, since each takes over this process's signals for a moment. */
async function start(options, home) {
  const log = collect();
  const restoreProcess = snapshotProcess();
  let exited;
  await new Promise((resolve) => {
    const print = (text) => resolve(log.add(text));
    exited = main(wordsFor(options, home), pipedConsole('', print, print));
  });
  const [onSigterm] = process.listeners('SIGTERM');
  restoreProcess();
  return {
    ...describeServer(home, log),
    stop() {
      onSigterm();
      return exited;
    },
  };
}

/** `tuckshop serve` in this process, on a free loopback port, until the test ends. */
export async function serve(options = [], home = freshFolder()) {
  const server = await start(options, home);
  onTestFinished(server.stop);
  return server;
}

/** One server for all the tests of a file. */
export function sharedServer(options = []) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await start(options, freshFolder())));
  afterAll(() => server.stop?.());
  return server;
}

/** The built server in a process of its own, which `stop` can send any signal. */
export async function serveBuilt(options = [], home = freshFolder(), atEnd = onTestFinished) {
  const child = spawn(process.execPath, [builtApp, ...wordsFor(options, home)], {env: {TZ: process.env.TZ}});
  const log = collect(child.stdout, child.stderr);
  const exited = once(child, 'close').then(([status]) => status);
  /** Resolves to the exit status. */
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  atEnd(() => stop('SIGKILL'));
  await Promise.race([once(child.stdout, 'data'), exited]);
  return {...describeServer(home, log), stop, closeLog: () => child.stdout.destroy()};
}

/** Enrols people as a host would, and gives their cards. */
export const enrol = async ({home}, ...names) =>
  JSON.parse((await tuckshop(['players', 'add', '--json', ...names], {home})).stdout);
