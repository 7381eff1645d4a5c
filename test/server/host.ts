import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {afterAll, beforeAll, expect, onTestFinished} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {builtApp, tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';

async function start(options, home) {
  const child = spawn(process.execPath, [builtApp, 'serve', '--port', '0', '--home', home, ...options], {
    env: {TZ: process.env.TZ},
  });
  let log = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (log += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (log += text));
  const exited = once(child, 'close').then(([status]) => status);
  await Promise.race([once(child.stdout, 'data'), exited]);
  const port = Number(/^Listening on 127\.0\.0\.1:(\d+)\n/.exec(log)?.[1]);
  if (!port) throw new Error(`The server did not start: ${log}`);
  return {
    home,
    port,
    web: /In a browser: (\S+)/.exec(log)?.[1],
    webPort: Number(/Web on \S+:(\d+)/.exec(log)?.[1]),
    log: () => log,
    logs: (wanted) => expect.poll(() => log).toMatch(wanted),
    closeLog: () => child.stdout.destroy(),
    league: () => openLeague(home),
    /** Resolves to the exit status. */
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** The built server on a free loopback port, until the test ends. */
export async function serve(options = [], home = freshFolder()) {
  const server = await start(options, home);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

/** One server for all the tests of a file. */
export function sharedServer(options = []) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await start(options, freshFolder())));
  afterAll(() => server.stop?.('SIGKILL'));
  return server;
}

/** Enrols people as a host would, and gives their cards. */
export const enrol = async ({home}, ...names) =>
  JSON.parse((await tuckshop(['players', 'add', '--json', ...names], {home})).stdout);
