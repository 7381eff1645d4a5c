import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {describe, expect, test} from 'vitest';
import {RESTORED} from '../../support/emulator.ts';
import {freshFolder} from '../../support/folders.ts';
import {inPty} from '../../support/pty.ts';
import {enrol, sharedServer} from '../host.ts';

function hasClient(...programs) {
  const missing = programs.find((program) => spawnSync(program, ['-V']).error);
  if (missing) process.stderr.write(`Skipping the tests with the real ${programs[0]}: ${missing} is not installed.\n`);
  return !missing;
}

const server = sharedServer();

/** Takes the login name, and waits in the lobby. */
async function inLobby(program, args, name) {
  // Under a shell, because dbclient closes its terminal before it exits, and would be hung up on.
  // The shell then stays, because what is written just before a pseudo-terminal closes can be lost.
  const script = '"$@"; echo "status $?"; exec sleep 100';
  const client = inPty('sh', ['-c', script, 'sh', program, ...args, '-t', `${name}@127.0.0.1`]);
  await client.shows(name === 'guest' ? 'Lobby' : 'Welcome');
  if (name !== 'guest') client.press('enter');
  await client.shows('Lobby');
  return client;
}

async function withPasscode(program, args, name) {
  const [{login, passcode}] = await enrol(server, name);
  const client = inPty(program, [...args, '-t', `${login}@127.0.0.1`]);
  await client.shows('Passcode:');
  client.press(passcode, 'enter');
  await client.shows(new RegExp(`Lobby +${name}`));
}

async function leave(client) {
  client.press('ctrl+c');
  await client.shows('status 130');
  expect(client.modes()).toEqual(RESTORED);
}

describe.skipIf(!hasClient('dbclient', 'dropbearkey'))("with Dropbear's dbclient", () => {
  function optionsWith(type, ...size) {
    const key = join(freshFolder(), 'key');
    spawnSync('dropbearkey', ['-t', type, ...size, '-f', key]);
    return ['-y', '-p', String(server.port), '-i', key];
  }

  test.each(['ed25519', 'rsa'])('an %s key takes a name and reaches the lobby', async (type) => {
    await leave(await inLobby('dbclient', optionsWith(type), `bear-${type}`));
  });

  test('a P-521 key plays under its own name', async () => {
    await leave(await inLobby('dbclient', optionsWith('ecdsa', '-s', '521'), 'bear-521'));
    expect(server.league().players.knownName('bear-521')).toBe('bear-521');
  });

  test('a member gives their passcode', () => withPasscode('dbclient', optionsWith('ed25519'), 'Bear'));

  test('its keep-alives are answered', async () => {
    const client = await inLobby('dbclient', [...optionsWith('ed25519'), '-K', '1'], 'patient');
    // It gives up after three intervals of silence.
    await setTimeout(4500);
    await leave(client);
  });
});

describe.skipIf(!hasClient('plink', 'puttygen'))("with PuTTY's plink", () => {
  const options = () => {
    const hostKey = /Host key: (\S+)/.exec(server.log())[1];
    return ['-ssh', '-noagent', '-no-antispoof', '-P', String(server.port), '-hostkey', hostKey];
  };

  test.each(['ed25519', 'rsa'])('an %s key takes a name and reaches the lobby', async (type) => {
    const key = join(freshFolder(), 'key.ppk');
    spawnSync('puttygen', ['-q', '-t', type, '--new-passphrase', '/dev/null', '-o', key]);
    await leave(await inLobby('plink', [...options(), '-i', key], `putty-${type}`));
  });

  test('a member gives their passcode', () => withPasscode('plink', options(), 'Putty'));

  test('no key is a guest', async () => {
    await leave(await inLobby('plink', options(), 'guest'));
  });
});
