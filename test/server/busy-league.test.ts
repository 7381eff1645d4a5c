import {expect, test} from 'vitest';
import {holdLock} from '../support/lock.ts';
import {atTable, onPipe, onTerminal, person, playColumns} from './client.ts';
import {serve} from './host.ts';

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
  expect([server.league().countGames(), server.league().knownName('Nina')]).toEqual([0, undefined]);

  release();
  await ending.second.shows(`${ending.one.name} wins!`);
  await newcomer.shows('Lobby');
  await piped.shows('waiting for someone to join');
  expect([server.league().countGames(), server.league().knownName('Nina')]).toEqual([1, 'Nina']);
});
