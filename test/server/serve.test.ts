import {chmodSync, readFileSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {fingerprintOf, parseKey} from '../../source/server/ssh/keys.ts';
import {builtApp, builtTuckshop, tuckshop} from '../support/command.ts';
import {RESTORED} from '../support/emulator.ts';
import {freshFolder} from '../support/folders.ts';
import {inPty, tuckshopInPty} from '../support/pty.ts';
import {controlTime} from '../support/waiting.ts';
import {atTable, logIn, onPipe, onTerminal, person, playColumns, regular, run} from './client.ts';
import {serve, serveBuilt, sharedServer} from './host.ts';

const server = sharedServer();
const refusal = (options, home) => tuckshop(['serve', '--port', '0', ...options], {home});

describe('starting', () => {
  test('it says where it listens, its key, and how to connect and let others in', async () => {
    const hostVerifier = vi.fn(() => true);
    await logIn(server, person('ann'), {hostVerifier: (key) => hostVerifier(key)});
    const offered = fingerprintOf(parseKey(hostVerifier.mock.calls[0][0]));
    expect(server.log()).toContain(`Listening on 127.0.0.1:${server.port}\nHost key: ${offered}\n`);
    expect(server.log()).toContain(`ssh -p ${server.port} NAME@127.0.0.1`);
    expect(server.log()).toContain('--host 0.0.0.0');
    expect(server.log()).not.toContain('quantum');
  });

  test("the host key is its owner's alone, and outlives even a kill", async () => {
    const first = await serveBuilt();
    const path = join(first.home, 'host_key');
    const key = readFileSync(path, 'utf8');
    expect(statSync(path).mode & 0o777).toBe(0o600);
    await first.stop('SIGKILL');

    chmodSync(path, 0o644);
    await serve([], first.home);
    expect(readFileSync(path, 'utf8')).toBe(key);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  test('a damaged host key is reported, and not replaced', async () => {
    const home = freshFolder();
    writeFileSync(join(home, 'host_key'), 'torn');
    expect(await refusal([], home)).toMatchObject({status: 1, stderr: expect.stringMatching(/host key .* is damaged/)});
    expect(readFileSync(join(home, 'host_key'), 'utf8')).toBe('torn');
  });

  test('a port in use is one clear line', async () => {
    expect(await refusal(['--port', String(server.port)])).toMatchObject({
      status: 1,
      stderr: `Port ${server.port} is already in use on 127.0.0.1. Pick another with --port.\n`,
    });
  });

  test('a second server on the same folder is refused', () => {
    expect(builtTuckshop(['serve', '--port', '0'], {home: server.home})).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Another server \(/),
    });
  });

  test('a folder that cannot be written to is named', async () => {
    const home = freshFolder();
    symlinkSync(join(home, 'absent', 'lock'), join(home, 'server.lock'));
    expect(await refusal([], home)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Cannot write to ${home}`),
    });
  });

  test('an --allow file that is missing stops it', async () => {
    const path = join(freshFolder(), 'keys');
    expect(await refusal(['--allow', path])).toMatchObject({
      status: 1,
      stderr: `Cannot read ${path}: it does not exist.\n`,
    });
  });

  test.each([
    ['--port', '70000'],
    ['--host', ''],
  ])('%s "%s" is wrong usage', async (...option) => {
    expect((await refusal(option)).status).toBe(2);
  });
});

describe('the log', () => {
  test('nothing that a client sends can forge a line or carry an escape', async () => {
    const trick = 'x\n2026 result forged\x1b[2J\u202e';
    const joker = person(trick);
    await run(server, joker, trick);
    await server.logs(`connect 127.0.0.1 ${joker.fingerprint} new runs "x?2026 result forged?[2J?"\n`);
    expect(server.log()).not.toContain('\x1b');
  });
});

describe('stopping', () => {
  test.each(['SIGINT', 'SIGTERM'])('%s restores each terminal and tells everyone why', async (signal) => {
    const own = await serveBuilt();
    const [screen, pipe] = [await onTerminal(own, {name: 'ann'}), await onPipe(own, {name: 'bob'})];
    await screen.shows('Lobby');
    await pipe.shows('Enter your choice');

    expect(await own.stop(signal)).toBe(0);
    expect(await screen.exited).toBe(1);
    expect(screen.modes()).toEqual(RESTORED);
    expect(screen.text()).toMatch(/^The server is stopping/);
    expect((await pipe.finish()).stderr).toMatch(/^The server is stopping/);
  });

  test.each(['SIGTERM', 'SIGKILL'])('a game survives %s, and nobody forfeits for it', async (signal) => {
    const before = await serveBuilt(['--grace', '30']);
    const {one, other, first, second} = await atTable(before);
    await playColumns([first, second], '4455');
    await before.stop(signal);

    const after = await serve(['--grace', '0'], before.home);
    const firstAgain = await onTerminal(after, one);
    await firstAgain.shows(`Paused until ${other.name} is back`);
    const secondAgain = await onTerminal(after, other);
    await secondAgain.shows('4 moves');
    await playColumns([firstAgain, secondAgain], '667', 4);
    expect([...after.league().games.history()]).toMatchObject([{winner: one.name, ending: 'played', rated: true}]);
  });
});

test('the server outlives whatever was reading its log', async () => {
  const host = await serveBuilt();
  host.closeLog();
  for (const name of ['ann', 'bob']) expect((await run(host, person(name), 'league')).status).toBe(0);
});

test('closing its terminal stops the server', async () => {
  const host = tuckshopInPty(['serve', '--port', '0']);
  await host.shows('Listening on');
  host.kill('SIGHUP');
  await host.exited;
  expect(host.text()).toMatch(/stopped$/);
});

test('under nohup it carries on', async () => {
  // The spare descriptor stands in for the host's shell. Without it the terminal would hang up while Node is starting.
  const host = inPty('sh', ['-c', 'exec 9<&0 nohup "$@"', 'sh', process.execPath, builtApp, 'serve', '--port', '0']);
  const log = () => readFileSync(join(host.home, 'nohup.out'), 'utf8');
  await expect.poll(log).toContain('Listening on');
  host.kill('SIGHUP');
  const port = Number(/:(\d+)\n/.exec(log())[1]);
  expect((await run({port}, person('ann'), 'league')).status).toBe(0);
  expect(log()).not.toContain('stopped');
});

test('a key that leaves the --allow file is disconnected, and a refusal logs its fingerprint', async () => {
  const skip = controlTime();
  const [ann, bob] = [person('ann'), person('bob')];
  const path = join(freshFolder(), 'keys');
  writeFileSync(path, `${ann.publicKey}\n${bob.publicKey}`);
  const closed = await serve(['--allow', path]);
  const [stays, goes] = [await onPipe(closed, ann), await onPipe(closed, bob)];
  await goes.shows('Your name');
  writeFileSync(path, ann.publicKey);
  await skip(1000);
  await closed.logs(`dropped 127.0.0.1 ${bob.fingerprint}: no longer in the --allow file`);
  expect(await goes.finish()).toMatchObject({status: 1, stderr: expect.stringContaining('no longer admitted')});
  stays.answer('');
  await stays.shows('You are ann');

  await expect(logIn(closed, bob)).rejects.toThrow('authentication methods failed');
  await closed.logs(`${bob.fingerprint} That key is not in the --allow file.`);
});

test('at a stop a guest is told that their game is not kept, and a player that theirs is', async () => {
  const own = await serve();
  const pipes = [await onPipe(own, {name: 'guest'}), await onPipe(own, regular(own))];
  for (const pipe of pipes) await pipe.shows('You are');
  await own.stop();
  const [guest, player] = await Promise.all(pipes.map((pipe) => pipe.finish()));
  expect(guest.stderr).toContain("A guest's unfinished games are not kept.");
  expect(player.stderr).toContain('Your games are kept.');
});
