import {once} from 'node:events';
import {mkdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {tuckshop} from '../../support/command.ts';
import {freshFolder} from '../../support/folders.ts';
import {collect} from '../../support/waiting.ts';
import {ask, atTable, logIn, onPipe, onTerminal, person, playColumns, regular, run} from '../client.ts';
import {serveBuilt, sharedServer} from '../host.ts';

const hostOf =
  (server) =>
  (...words) =>
    tuckshop(words, {home: server.home});

describe('on a running server', () => {
  const server = sharedServer();
  const host = hostOf(server);

  test('status lists who is there, an announcement reaches screens and plain mode, and a kick gives its reason', async () => {
    const [ann, bob] = [regular(server, 'Ann'), regular(server, 'Bob')];
    const [screen, plain, guest] = [
      await onTerminal(server, ann),
      await onPipe(server, bob),
      await onTerminal(server, {name: 'x'}),
    ];
    await Promise.all([screen.shows('Lobby'), guest.shows('Lobby'), plain.shows(/: $/)]);
    const status = JSON.parse((await host('status', '--json')).stdout);
    expect(status).toMatchObject({
      online: ['Ann', 'Bob', expect.stringMatching(/^Guest/)],
      games: 0,
      uptime: expect.any(Number),
    });

    expect((await host('announce', 'Back', 'at five')).stdout).toBe('Shown on 3 connections.\n');
    await Promise.all([screen.shows('Host: Back at five'), plain.shows('\nHost: Back at five\n')]);

    await Promise.all([
      host('players', 'kick', 'bob', '--reason', 'Lessons'),
      host('players', 'kick', status.online[2]),
    ]);
    expect(await plain.finish()).toMatchObject({status: 1, stderr: 'The host has disconnected you: Lessons\n'});
    expect(await guest.exited).toBe(1);
    expect(screen.text()).toContain('Lobby');
    await server.logs(/host announce to 3 connections: Back at five[\s\S]*host kick "Bob": 1 connection/);
  });

  test('a ban ends their connections and refuses their key, even unlinked, until it is lifted', async () => {
    const who = regular(server);
    const plain = await onPipe(server, who);
    await plain.shows(/: $/);
    await host('players', 'ban', who.name, '--reason', 'Until Monday');
    const refusal = {status: 1, stderr: 'The host has banned you from this server: Until Monday\n'};
    expect(await plain.finish()).toMatchObject(refusal);
    server.league().moderation.unlink(who.name);
    expect(await run(server, who, 'league')).toEqual({...refusal, stdout: ''});
    await host('players', 'unban', who.name);
    expect((await run(server, who, 'league')).status).toBe(0);
    await server.logs(/host ban "Player\d+"[\s\S]*host unban/);
  });

  test('someone who is banned between logging in and running a command is still told why', async () => {
    const who = regular(server, 'Late');
    const ssh = await logIn(server, who);
    await host('players', 'ban', who.name);
    await server.logs('host ban "Late"');
    const channel = await ask(ssh, 'exec', 'league');
    const stderr = collect(channel.stderr);
    const [status] = await once(channel.resume(), 'close');
    expect([status, stderr.text()]).toEqual([1, 'The host has banned you from this server.\n']);
  });

  test('a rename reaches every part of the lobby', async () => {
    const screen = await onTerminal(server, regular(server, 'Rude'));
    await screen.shows('Lobby');
    await host('players', 'rename', 'Rude', 'Polite');
    await screen.shows('Polite');
    await expect.poll(screen.text).not.toContain('Rude');
  });

  test('unlinking a key ends its connection alone, even if the server is never told', async () => {
    const [who, second] = [regular(server), person('x')];
    server.league().linkKey(who.name, second.fingerprint);
    const [kept, lost] = [await onTerminal(server, who), await onTerminal(server, second)];
    await Promise.all([kept.shows('Lobby'), lost.shows('Lobby')]);
    server.league().moderation.unlink(who.name, second.fingerprint);
    expect(await lost.exited).toBe(1);
    expect([lost.text(), kept.text()]).toEqual([
      expect.stringContaining('taken this key'),
      expect.stringContaining('Lobby'),
    ]);
  });

  test('erasing someone in mid-game ends it as practice, under their new name', async () => {
    const {one, first, second} = await atTable(server);
    await playColumns([first, second], '45');
    await host('players', 'erase', one.name, '--yes');
    await second.shows('Former player 1 forfeited');
    expect(await first.exited).toBe(1);
    expect([...server.league().games.history()]).toMatchObject([
      {players: ['Former player 1', expect.any(String)], rated: false},
    ]);
    await server.logs('host erase "Former player 1"');
  });

  test('an erased name leaves a result that is still on screen', async () => {
    const {other, first, second} = await atTable(server);
    await playColumns([first, second], '4455667');
    await first.shows('wins!');
    const {newName} = server.league().moderation.erase(other.name).value;
    await first.shows(newName);
    expect(first.text()).not.toContain(other.name);
  });

  test('someone who is banned in mid-game is not told to hurry back', async () => {
    const {one, first, second} = await atTable(server);
    await playColumns([first, second], '45');
    await host('players', 'ban', one.name);
    await first.exited;
    expect(first.text()).toContain('banned you');
    expect(first.text()).not.toContain('are back within');
  });

  test.each(['players kick Ann', 'void last', 'season start X', 'status', 'announce hello', '-- status'])(
    '%s does not run over SSH',
    async (words) => expect((await run(server, {name: 'x'}, words)).status).toBe(2),
  );
});

test('a long folder path works, only its owner can reach the server, and a killed server is not running', async () => {
  const home = join(freshFolder(), 'long'.repeat(40));
  mkdirSync(home);
  const server = await serveBuilt([], home);
  expect((await hostOf(server)('status')).stdout).toMatch('Nobody is online.');
  if (process.platform !== 'win32') expect(statSync(join(home, 'league.db')).mode & 0o007).toBe(0);
  await server.stop('SIGKILL');
  expect(await hostOf(server)('status')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching('No server is running'),
  });
});
