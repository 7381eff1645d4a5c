import {spawn, spawnSync} from 'node:child_process';
import crypto from 'node:crypto';
import {once} from 'node:events';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {fingerprintOfKeyFile} from '../../../source/league/players/public-key.ts';
import {tuckshop} from '../../support/command.ts';
import {RESTORED} from '../../support/emulator.ts';
import {freshFolder} from '../../support/folders.ts';
import {inPty} from '../../support/pty.ts';
import {collect, controlTime} from '../../support/waiting.ts';
import {logIn, playColumns} from '../client.ts';
import {enrol, serve, serveBuilt, sharedServer} from '../host.ts';
import {hasClient, idleDropbear, leave} from './clients.ts';

const hasOpenSsh = ['ssh', 'ssh-keygen', 'scp', 'sftp'].every((program) => !spawnSync(program, ['-?']).error);
if (!hasOpenSsh) process.stderr.write('Skipping the tests with the real ssh client: OpenSSH is not installed.\n');

// Dropbear gives up after three intervals of silence. The wait is in this file so that its tests fill the time.
const patientDropbear = hasClient('dbclient', 'dropbearkey') && idleDropbear(4500);

function newKey(type = 'ed25519', passphrase = '', rsaBits = '2048') {
  const path = join(freshFolder(), 'key');
  const size = type === 'rsa' ? ['-b', rsaBits] : [];
  spawnSync('ssh-keygen', ['-q', '-a', '1', '-t', type, ...size, '-N', passphrase, '-f', path]);
  return path;
}

function knownKey(server, name, ...kind) {
  const key = newKey(...kind);
  server.league().claimName(name, fingerprintOfKeyFile(readFileSync(`${key}.pub`, 'utf8')).value);
  return key;
}

/** None of the user's own configuration, keys, agent or known hosts. */
const optionsFor = ({port, home}, keys) =>
  [
    ['-F', '/dev/null'],
    ...[
      `Port=${port}`,
      `UserKnownHostsFile=${join(home, 'known_hosts')}`,
      'GlobalKnownHostsFile=/dev/null',
      'StrictHostKeyChecking=accept-new',
      'IdentityAgent=none',
      'IdentitiesOnly=yes',
      ...(keys.length > 0 ? keys.map((key) => `IdentityFile=${key}`) : ['IdentityFile=none']),
    ].map((option) => ['-o', option]),
  ].flat();

function start(program, server, keys, args) {
  const child = spawn(program, [...optionsFor(server, keys), ...args], {env: {PATH: process.env.PATH}, detached: true});
  const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
  child.stdin.on('error', () => {});
  const closed = once(child, 'close');
  onTestFinished(() => void child.kill());
  return {
    shows: stdout.shows,
    async finish(input = '') {
      child.stdin.end(input);
      const [status] = await closed;
      return {status, stdout: stdout.text(), stderr: stderr.text()};
    },
  };
}

const ssh = (server, keys, ...args) => start('ssh', server, keys, args);
const sshOnTerminal = (server, key, ...args) => inPty('ssh', [...optionsFor(server, [key]), '-t', ...args]);

async function atTable(server, one, other) {
  const keys = [newKey(), newKey()];
  const first = sshOnTerminal(server, keys[0], `${one}@127.0.0.1`, 'connect4', '--room', one);
  await first.shows('Waiting in room');
  const second = sshOnTerminal(server, keys[1], `${other}@127.0.0.1`, 'connect4', '--room', one);
  await first.shows('Your turn');
  await second.shows(`Waiting for ${one}`);
  return {first, second, keys};
}

describe.skipIf(!hasOpenSsh)('with the real OpenSSH client', () => {
  const server = sharedServer();

  test('Connect 4 goes on through a killed client and its return, and the terminal is left as it was', async () => {
    const server = await serveBuilt();
    const {first, second, keys} = await atTable(server, 'ann', 'bob');
    await playColumns([first, second], '445');
    second.kill('SIGKILL');
    await first.shows('bob is away');
    const again = sshOnTerminal(server, keys[1], '127.0.0.1');
    await again.shows('Your turn');
    await playColumns([first, again], '5667', 3);
    await again.shows('ann wins!');

    first.resize(60, 10);
    await first.shows('60x10');
    first.press('ctrl+c');
    expect(await first.exited).toMatchObject({exitCode: 130});
    expect(first.modes()).toEqual(RESTORED);
    const {stdout} = await ssh(server, [], '127.0.0.1', 'league', 'connect4', '--json').finish();
    expect(JSON.parse(stdout)).toMatchObject([{name: 'ann', won: 1}, {name: 'bob'}]);
  });

  test('not coming back is a forfeit', async () => {
    const skip = controlTime();
    const {first, second} = await atTable(await serve(['--grace', '1']), 'cat', 'dan');
    second.kill('SIGKILL');
    await first.shows('dan is away');
    await skip(1000);
    await first.shows('dan forfeited');
  });

  test.each([
    ['adding', 'rsa', '12\n'.repeat(5), '12\n'.repeat(4)],
    ['cricket', 'ecdsa', '6\n'.repeat(150), '1\n'.repeat(150)],
  ])('%s is played by scripts, with new %s keys', async (game, type, firstMoves, secondMoves) => {
    const join = (name) =>
      ssh(server, [newKey(type)], '-o', 'BatchMode=yes', `${name}@127.0.0.1`, game, '--room', game);
    const first = join(`${game}1`);
    await first.shows('waiting');
    for (const ended of await Promise.all([first.finish(firstMoves), join(`${game}2`).finish(secondMoves)])) {
      expect(ended).toMatchObject({status: 0, stdout: expect.stringContaining(`${game}1 wins!`)});
    }
  });

  test('a known key wins over new ones that are offered before it, with nothing said about it', async () => {
    const keys = [newKey(), newKey('ecdsa'), knownKey(server, 'Eve')];
    const {stdout, stderr} = await ssh(server, keys, '-T', '127.0.0.1').finish();
    expect(stdout).toContain('You are Eve.');
    const expected = 'encapsulate' in crypto ? /^Warning: Permanently.*\s+/gm : /^(Warning: Permanently|\*\* ).*\s+/gm;
    expect(stderr.replace(expected, '')).toBe('');
  });

  test('a client limited to rsa-sha2-512 plays under its own name', async () => {
    const limit = ['-o', 'PubkeyAcceptedAlgorithms=rsa-sha2-512'];
    const {stdout} = await ssh(server, [knownKey(server, 'Rae', 'rsa')], ...limit, '-T', '127.0.0.1').finish();
    expect(stdout).toContain('You are Rae.');
  });

  test('the post-quantum key exchange is offered just where Node has it, and no slow one is', async () => {
    const {stderr} = await ssh(server, [], '-o', 'KexAlgorithms=diffie-hellman-group18-sha512', '127.0.0.1').finish();
    const [, offer] = /Their offer: (\S+)/.exec(stderr);
    expect(offer.includes('mlkem768x25519-sha256')).toBe('encapsulate' in crypto);
    expect(offer).not.toMatch(/group-exchange|group1[5-8]|sha1/);
  });

  test('of several new keys the first gets the name', async () => {
    const keys = [newKey(), newKey(), newKey()];
    await ssh(server, keys, '-T', 'fay@127.0.0.1').finish('\n');
    expect((await ssh(server, keys.slice(0, 1), '-T', '127.0.0.1').finish()).stdout).toContain('You are fay.');
  });

  test("a wrong key does not get a player's name by logging in under it", async () => {
    knownKey(server, 'Gus');
    const ended = await ssh(server, [newKey()], 'gus@127.0.0.1', 'adding', '--room', 'den').finish();
    expect(ended).toMatchObject({status: 1, stderr: expect.stringContaining('The name Gus is taken')});
  });

  test('no key is a guest, but a key that was not unlocked is not', async () => {
    expect((await ssh(server, [], '-T', '127.0.0.1').finish()).stdout).toMatch(/You are Guest \d+/);
    const locked = knownKey(server, 'Hal', 'ed25519', 'a passphrase');
    const ended = await ssh(server, [locked], '-T', '127.0.0.1').finish();
    expect(ended).toMatchObject({status: 255, stderr: expect.stringContaining('was not unlocked')});
  });

  test('--allow turns away an unlisted key, and finds a listed one behind it', async () => {
    const [listed, unlisted] = [newKey(), newKey()];
    const closed = await serve(['--allow', `${listed}.pub`]);
    const refused = await ssh(closed, [unlisted], '127.0.0.1', 'league').finish();
    expect(refused).toMatchObject({status: 255, stderr: expect.stringContaining('Permission denied (publickey)')});
    expect((await ssh(closed, [unlisted, listed], '127.0.0.1', 'league').finish()).status).toBe(0);
  });

  test.for([
    ['a DSA key', ['dsa'], 'ssh-dss', 'a DSA key'],
    ['a short RSA key', ['rsa', '', '1024'], 'rsa-sha2-256', 'has 1024 bits'],
    ['a SHA-1 signature', ['rsa'], 'ssh-rsa', 'signs with SHA-1'],
  ])('%s is refused, and both ends are told why', async ([, kind, algorithm, reason], {skip}) => {
    const key = newKey(...kind);
    skip(!existsSync(key), 'this OpenSSH no longer makes such keys');
    const ended = await ssh(
      server,
      [key],
      '-o',
      `PubkeyAcceptedAlgorithms=${algorithm}`,
      '127.0.0.1',
      'league',
    ).finish();
    expect(ended).toMatchObject({status: 255, stderr: expect.stringContaining(reason)});
    await server.logs(new RegExp(`refused .* SHA256:.*${reason}`));
  });

  test('with --allow too, a weak key is told why, and that lets no guest in', async () => {
    const closed = await serve(['--allow', `${newKey()}.pub`]);
    const ended = await ssh(closed, [newKey('rsa', '', '1024')], '127.0.0.1', 'league').finish();
    expect(ended).toMatchObject({status: 255, stderr: expect.stringContaining('has 1024 bits')});
  });

  test("a member is asked for their passcode, and the key on that computer stays nobody's", async () => {
    const [{login, passcode}] = await enrol(server, 'Kit Lee');
    const key = newKey();
    const screen = sshOnTerminal(server, key, `${login}@127.0.0.1`);
    await screen.shows('Passcode:');
    screen.press('wrong', 'enter');
    await screen.shows(/is wrong[\s\S]*Passcode:/);
    screen.press(passcode, 'enter');
    await screen.shows(/Lobby +Kit Lee/);
    expect(screen.received()).not.toContain(passcode);
    expect(
      server
        .league()
        .players.members()
        .find(({name}) => name === 'Kit Lee').keys,
    ).toEqual([]);
  });

  test('--members tells a stranger how the host can link their key', async () => {
    const [closed, key] = [await serve(['--members']), newKey()];
    await enrol(closed, 'Lou');
    const {status, stderr} = await ssh(closed, [key], 'stranger@127.0.0.1', 'league').finish();
    const [, fingerprint] = /players link NAME (SHA256:\S+)/.exec(stderr);
    expect(status).toBe(255);
    expect((await tuckshop(['players', 'link', 'Lou', fingerprint], {home: closed.home})).status).toBe(0);
    expect((await ssh(closed, [newKey(), key], '-T', 'lou@127.0.0.1').finish()).stdout).toContain('You are Lou.');
  });

  test('hmac-sha1 is refused', async () => {
    const ended = await ssh(server, [], '-m', 'hmac-sha1', '-c', 'aes128-ctr', '127.0.0.1', 'league').finish();
    expect(ended).toMatchObject({status: 255, stderr: expect.stringContaining('no matching MAC')});
  });

  test('a real certificate is called one, and its plain key still logs in', async () => {
    const key = knownKey(server, 'Ivy');
    spawnSync('ssh-keygen', ['-q', '-s', newKey(), '-I', 'ivy', `${key}.pub`]);
    expect(fingerprintOfKeyFile(readFileSync(`${key}-cert.pub`, 'utf8')).reason).toContain('a certificate');
    expect((await ssh(server, [key], '-T', '127.0.0.1').finish()).stdout).toContain('You are Ivy.');
  });

  test('a full server says so', async () => {
    const small = await serve(['--max-connections', '1']);
    await logIn(small, {name: 'guest'});
    expect((await ssh(small, [], '127.0.0.1').finish()).stderr).toContain('The server is full');
  });

  test('shells, file transfer and forwarding are refused', async () => {
    const copy = join(freshFolder(), 'copy');
    const hostKey = `127.0.0.1:${join(server.home, 'host_key')}`;
    const itself = `127.0.0.1:${server.port}`;
    const attempts = [
      ['ssh', ['127.0.0.1', 'sh', '-c', 'id'], '"sh" does not run here'],
      ['scp', ['-O', hostKey, copy], '"scp" does not run here'],
      ['sftp', [hostKey, copy], 'subsystem request failed'],
      ['ssh', ['-W', itself, '127.0.0.1'], 'administratively prohibited'],
      ['ssh', ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `0:${itself}`, '127.0.0.1'], 'forwarding failed'],
    ];
    for (const [program, args, reason] of attempts) {
      const {status, stderr} = await start(program, server, [], args).finish();
      expect([status > 0, stderr]).toEqual([true, expect.stringContaining(reason)]);
    }
    expect(existsSync(copy)).toBe(false);
  });
});

test.skipIf(!patientDropbear)("Dropbear's keep-alives have been answered meanwhile", async () => {
  await leave(await patientDropbear());
});
