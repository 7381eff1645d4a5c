import {join} from 'node:path';
import {beforeAll, describe, expect, test} from 'vitest';
import {addingWin, importInto, win} from '../league/games.ts';
import {tuckshop} from '../support/command.ts';
import {ask, atTable, logIn, onTerminal, person, playColumns, run} from './client.ts';
import {sharedServer} from './host.ts';

const server = sharedServer();
const reader = person('reader');

beforeAll(async () => {
  const many = Array.from({length: 1000}, () => win('Ann', "Pat O'Brien"));
  await importInto(server.league(), [...many, addingWin('Ann', 'Bob')]);
});

describe('the reports', () => {
  test.each([
    [['league', 'connect4', '--json']],
    [['history', '--json']],
    [['history', '--csv', '--player', "Pat O'Brien", '--limit', '2']],
    [['replay', 'last']],
    [['review', 'last', '--json']],
    [['replay', 'nothing']],
    [['league', 'chess']],
  ])('%j gives what it gives at the keyboard', async (words) => {
    const {status, stdout, stderr} = await tuckshop(words, {home: server.home});
    const command = words.map((word) => (word.includes(' ') ? `"${word}"` : word)).join(' ');
    expect(await run(server, reader, command)).toEqual({status, stdout, stderr});
  });

  test('a replay on a terminal is full-screen, even for a key with no name', async () => {
    const screen = await onTerminal(server, reader, 'replay last');
    await screen.shows('Replay');
    screen.press('escape');
    expect(await screen.exited).toBe(0);
  });

  test('one connection can run several', async () => {
    const ssh = await logIn(server, reader);
    for (let round = 0; round < 6; round++) {
      const channel = await ask(ssh, 'exec', 'league');
      expect(await new Promise((resolve) => channel.resume().on('close', resolve))).toBe(0);
    }
  });
});

test('a game with no room opens its menu', async () => {
  await (await onTerminal(server, {name: 'guest'}, 'connect4')).shows('› Connect 4');
});

describe('nothing else runs', () => {
  test.each(['sh', '/bin/sh -c id', 'league; id', '$(id)', 'scp -t .', 'serve', 'import -', 'players', 'solve adding'])(
    '%s',
    async (command) => {
      expect(await run(server, reader, command)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/^".+" does not run here. This server has only connect4, .*review.\n$/),
      });
    },
  );

  test.each([
    'league --home .',
    '--home . league',
    '--plain players',
    'cricket --room den --seed 1',
    'connect4 --player Ann --player Bob',
    'connect4 --room',
    'connect4 --room ""',
    'league | sh',
    `history --player ${'x'.repeat(2000)}`,
  ])('%.40s is wrong usage', async (command) => {
    expect(await run(server, reader, command)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^.+\n$/),
    });
  });

  test('no file transfer, and no forwarding of any kind', async () => {
    const ssh = await logIn(server, reader, {agent: join(server.home, 'no-agent')});
    const socketPath = join(server.home, 'socket');
    await expect(ask(ssh, 'forwardOut', '127.0.0.1', 0, '127.0.0.1', server.port)).rejects.toThrow('open failure');
    await expect(ask(ssh, 'forwardIn', '127.0.0.1', 0)).rejects.toThrow('Unable to bind');
    ssh.config.strictVendor = false;
    await expect(ask(ssh, 'openssh_forwardOutStreamLocal', socketPath)).rejects.toThrow('open failure');
    await expect(ask(ssh, 'openssh_forwardInStreamLocal', socketPath)).rejects.toThrow('Unable to bind');
    await expect(ask(ssh, 'sftp')).rejects.toThrow('Unable to start subsystem');
    await expect(ask(ssh, 'exec', 'league', {x11: true})).rejects.toThrow('Unable to request X11');
    await expect(ask(ssh, 'exec', 'league', {agentForward: true})).rejects.toThrow('agent forwarding');
  });
});

test('a copy of a rated game under way cannot be reviewed or tried again until that game has moved on', async () => {
  const [real, copy] = [await atTable(server), await atTable(server)];
  await playColumns([real.first, real.second], '445563');
  await playColumns([copy.first, copy.second], '4455632');
  copy.second.press('r', 'y');
  await copy.first.shows('resigned');
  const refused = {status: 1, stdout: '', stderr: expect.stringContaining('a rated game that is under way')};
  for (const command of ['review last', 'review last --json', 'retry last 7']) {
    expect(await run(server, {name: 'guest'}, command)).toEqual(refused);
  }
  copy.first.press('v');
  await copy.first.shows('are hidden here');
  await playColumns([real.first, real.second], '1', 6);
  expect((await run(server, {name: 'guest'}, 'retry last 7')).status).toBe(0);
});
