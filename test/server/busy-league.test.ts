import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';
import {copyOf} from '../support/disk.ts';
import {freshFolder} from '../support/folders.ts';
import {holdLock} from '../support/lock.ts';
import {atTable, onPipe, onTerminal, person, playColumns, regular} from './client.ts';
import {serve, serveBuilt} from './host.ts';

test('while another process holds the lock everyone plays on, and a result is shown once it is stored', async () => {
  const server = await serve();
  const [ending, playing] = [await atTable(server), await atTable(server)];
  await playColumns([ending.first, ending.second], '445566');
  const release = holdLock(server.home);

  ending.first.press('7', 'enter');
  await ending.second.shows('Saving the result');
  expect(ending.second.text()).not.toContain('resign');
  const newcomer = await onTerminal(server, person('Nina'));
  await newcomer.shows('Your name');
  newcomer.press('enter');
  await newcomer.shows('One moment');
  const piped = await onPipe(server, person('Pip'), 'adding --room den');
  await playColumns([playing.first, playing.second], '1234');
  expect([server.league().games.count(), server.league().players.knownName('Nina')]).toEqual([0, undefined]);

  release();
  await ending.second.shows(`${ending.one.name} wins!`);
  await newcomer.shows('Lobby');
  await piped.shows('waiting for someone to join');
  expect([server.league().games.count(), server.league().players.knownName('Nina')]).toEqual([1, 'Nina']);
});

test('a backup or a plain copy of a live folder opens at once, and has a server of its own', async () => {
  const server = await serveBuilt();
  const [ann, backup] = [regular(server), freshFolder()];
  expect((await tuckshop(['backup', backup], {home: server.home})).stdout).toMatch('Backed up 0 games');
  for (const home of [backup, copyOf(server.home)]) {
    expect((await tuckshop(['status'], {home})).stderr).toMatch('No server is running');
    expect((await serve([], home)).league().nameForKey(ann.fingerprint)).toBe(ann.name);
  }
});

test('of three servers that start together after a kill, one has the folder', async () => {
  const {home, stop} = await serveBuilt();
  await stop('SIGKILL');
  const started = await Promise.allSettled([1, 2, 3].map(() => serveBuilt([], home)));
  expect(started.map(({status}) => status).sort()).toEqual(['fulfilled', 'rejected', 'rejected']);
});
