import {once} from 'node:events';
import {describe, expect, test} from 'vitest';
import {MOST_LOGIN_TRIES, MOST_SESSIONS} from '../../../source/server/limits/limits.ts';
import {RESTORED} from '../../support/emulator.ts';
import {controlTime} from '../../support/waiting.ts';
import {ask, atTable, dial, logIn, onPipe, onTerminal, person, playColumns, regular, run} from '../client.ts';
import {serve, sharedServer} from '../host.ts';

const server = sharedServer();
const GUEST = {name: 'guest'};

describe('connections', () => {
  test('a class of 60 behind one address all get in', async () => {
    const pupils = Array.from({length: 60}, (_, number) => onPipe(server, person(`pupil${number}`)));
    for (const pupil of await Promise.all(pupils)) await pupil.shows('Your name');
  });

  test.each([
    ['--max-connections', 'The server is full'],
    ['--max-per-address', 'Too many connections from your address'],
  ])('past %s a client is told so, until someone leaves', async (option, reason) => {
    const small = await serve([option, '1']);
    const first = await logIn(small, GUEST);
    await expect(logIn(small, GUEST)).rejects.toThrow(reason);
    await small.logs(`refused 127.0.0.1: ${reason}`);
    first.end();
    await expect.poll(() => logIn(small, GUEST).then(() => 'in', String)).toBe('in');
  });

  test('one holds only a few sessions at once', async () => {
    const ssh = await logIn(server, GUEST);
    for (let session = 0; session < MOST_SESSIONS; session++) await ask(ssh, 'shell', false);
    await expect(ask(ssh, 'shell', false)).rejects.toThrow('open failure');
  });

  test('one that asks for tiny packets is closed', async () => {
    const ssh = await logIn(server, GUEST);
    const protocol = ssh._protocol;
    const open = protocol.session.bind(protocol);
    protocol.session = (channel, window) => open(channel, window, 1);
    await ask(ssh, 'exec', 'league').catch(() => {});
    await server.logs('packets are too small');
    expect((await run(server, GUEST, 'league')).status).toBe(0);
  });

  test('one that never logs in is closed', async () => {
    const skip = controlTime();
    const strict = await serve(['--login-time', '1']);
    await Promise.all([once(dial(strict).resume(), 'close'), skip(1000)]);
    await strict.logs('refused 127.0.0.1: nothing was run for 1 second');
  });

  test('a dead one is found by keep-alives, and its seat is then held as for any other', async () => {
    const skip = controlTime();
    const watchful = await serve(['--keep-alive', '1']);
    const {other, first, second} = await atTable(watchful);
    second.socket.pause();
    await skip(3000);
    await first.shows(`${other.name} is away`);
    await watchful.logs('Keepalive timeout');
  });
});

test('new names and rooms run out with a clear word', async () => {
  const small = await serve(['--max-new-names', '1', '--max-rooms', '1']);
  await (await onPipe(small, person('ann'), 'adding --room one')).shows('waiting');
  expect((await run(small, person('bob'), '', '\n')).stdout).toContain('Too many new names from your address');
  expect(await run(small, GUEST, 'adding --room two')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Every room is in use/),
  });
});

test('the idle limit ends a forgotten session, but not one that is playing against the clock or watching', async () => {
  const skip = controlTime();
  const strict = await serve(['--idle', '3']);
  const [one, other, spectator] = [regular(strict), regular(strict), regular(strict)];
  const players = [await onPipe(strict, one), await onPipe(strict, other)];
  players[0].answer(1, 1);
  await players[0].shows('waiting for an opponent');
  players[1].answer(1, 1);
  await players[0].shows('choose a column');
  const watcher = await onPipe(strict, spectator);
  watcher.answer(5, 1);

  const forgotten = await onTerminal(strict, GUEST);
  await forgotten.shows('Lobby');
  await skip(3200);
  expect(await forgotten.exited).toBe(1);
  expect(forgotten.modes()).toEqual(RESTORED);
  expect(forgotten.text()).toMatch(/^Disconnected after 3 seconds without a key/);
  players[0].answer(4);
  for (const each of [...players, watcher]) await each.shows('drops in column 4');
});

test('a huge window is drawn no larger than the limit', async () => {
  const screen = await onTerminal(server, GUEST, '', {columns: 600, rows: 30});
  await screen.shows('Lobby');
  screen.channel.setWindow(2 ** 31, 2 ** 31, 0, 0);
  screen.channel.setWindow(5, 2 ** 31, 0, 0);
  await screen.shows('This window is 500x5');
});

describe('input', () => {
  test('a flood at a terminal ends that session with the reason', async () => {
    const screen = await onTerminal(server, GUEST);
    await screen.shows('Lobby');
    screen.press('x'.repeat(100_000));
    expect(await screen.exited).toBe(1);
    expect(screen.text()).toBe('More than 64 KB of input was waiting.');
  });

  test('a pipe that sends far more than the game needs still plays it', async () => {
    const first = await onPipe(server, regular(server), 'adding --room endless');
    await first.shows('waiting');
    first.answer(...Array(5).fill(12), 'n', 'y\n'.repeat(50_000));
    await run(server, regular(server), 'adding --room endless', '12\n'.repeat(4));
    expect(await first.finish()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('wins!'),
      stderr: expect.stringContaining('The rest is ignored'),
    });
  });
});

test('clients that send garbage, reset or stop reading do not disturb a game', async () => {
  const {one, first, second} = await atTable(server);
  const garbage = Buffer.from(Array.from({length: 3000}, (_, index) => (index * index * 31 + index * 7) % 256));
  const closed = (socket) => new Promise((resolve) => socket.resume().once('close', resolve));

  await closed(dial(server).end('GET / HTTP/1.1\r\n\r\n'));
  await closed(dial(server).end(Buffer.concat([Buffer.from('SSH-2.0-broken\r\n'), garbage])));
  const brief = dial(server);
  await once(brief, 'connect');
  brief.resetAndDestroy();
  const [typist, corrupt, reset, stalled] = await Promise.all([1, 2, 3, 4].map(() => onTerminal(server, GUEST)));
  await stalled.shows('Lobby');
  typist.channel.write(garbage.filter((byte) => byte !== 3));
  corrupt.socket.write(garbage);
  reset.drop();
  stalled.socket.pause();
  stalled.press(...Array(500).fill('ctrl+l'));

  await playColumns([first, second], '4455667');
  await second.shows(`${one.name} wins!`);
  expect(server.log()).not.toMatch(/^\S+ error /m);
});

test('a client that keeps failing to log in is hung up on', async () => {
  let tries = 0;
  const authHandler = () => (++tries > 2 * MOST_LOGIN_TRIES ? false : 'none');
  logIn(server, GUEST, {authHandler}).catch(() => undefined);
  await server.logs('too many tries at logging in');
});
