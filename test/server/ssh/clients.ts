import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {afterAll, beforeAll, expect} from 'vitest';
import {RESTORED} from '../../support/emulator.ts';
import {freshFolder} from '../../support/folders.ts';
import {inPty} from '../../support/pty.ts';
import {serveBuilt} from '../host.ts';

export function hasClient(...programs) {
  const missing = programs.find((program) => spawnSync(program, ['-V']).error);
  if (missing) process.stderr.write(`Skipping the tests with the real ${programs[0]}: ${missing} is not installed.\n`);
  return !missing;
}

/** Takes the login name, and waits in the lobby. */
export async function inLobby(program, args, name, options = {}) {
  // Under a shell, because dbclient closes its terminal before it exits, and would be hung up on.
  // The shell then stays, because what is written just before a pseudo-terminal closes can be lost.
  const script = '"$@"; echo "status $?"; exec sleep 100';
  const client = inPty('sh', ['-c', script, 'sh', program, ...args, '-t', `${name}@127.0.0.1`], options);
  await client.shows(name === 'guest' ? 'Lobby' : 'Welcome');
  if (name !== 'guest') client.press('enter');
  await client.shows('Lobby');
  return client;
}

export async function leave(client) {
  client.press('ctrl+c');
  await client.shows('status 130');
  expect(client.modes()).toEqual(RESTORED);
}

/** The options that take dbclient to this server with a new key. */
export function dropbearOptions({port}, type, ...size) {
  const key = join(freshFolder(), 'key');
  spawnSync('dropbearkey', ['-t', type, ...size, '-f', key]);
  return ['-y', '-p', String(port), '-i', key];
}

/**
 * Leaves dbclient sending keep-alives to a server of its own while the file's tests run, since no test can hurry its
 * clock. Returns a function that gives the client once it has been silent for this long.
 */
export function idleDropbear(ms) {
  const endings = [];
  const atEnd = (ending) => endings.push(ending);
  let client;
  let silence;
  beforeAll(async () => {
    const server = await serveBuilt([], freshFolder(), atEnd);
    client = await inLobby('dbclient', [...dropbearOptions(server, 'ed25519'), '-K', '1'], 'patient', {atEnd});
    silence = setTimeout(ms);
  });
  afterAll(() => Promise.all(endings.map((ending) => ending())));
  return () => silence.then(() => client);
}
