import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {freshFolder} from '../../support/folders.ts';
import {inPty} from '../../support/pty.ts';
import {enrol, sharedServer} from '../host.ts';
import {dropbearOptions, hasClient, inLobby, leave} from './clients.ts';

const server = sharedServer();

async function withPasscode(program, args, name) {
  const [{login, passcode}] = await enrol(server, name);
  const client = inPty(program, [...args, '-t', `${login}@127.0.0.1`]);
  await client.shows('Passcode:');
  client.press(passcode, 'enter');
  await client.shows(new RegExp(`Lobby +${name}`));
}

describe.skipIf(!hasClient('dbclient', 'dropbearkey'))("with Dropbear's dbclient", () => {
  const optionsWith = (...kind) => dropbearOptions(server, ...kind);

  test.each(['ed25519', 'rsa'])('an %s key takes a name and reaches the lobby', async (type) => {
    await leave(await inLobby('dbclient', optionsWith(type), `bear-${type}`));
  });

  test('a P-521 key plays under its own name', async () => {
    await leave(await inLobby('dbclient', optionsWith('ecdsa', '-s', '521'), 'bear-521'));
    expect(server.league().players.knownName('bear-521')).toBe('bear-521');
  });

  test('a member gives their passcode', () => withPasscode('dbclient', optionsWith('ed25519'), 'Bear'));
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
