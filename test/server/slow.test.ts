import {expect, test} from 'vitest';
import {onTerminal, regular, run} from './client.ts';
import {serve, serveBuilt} from './host.ts';

const DEN = 'connect4 --room den --days 3';

test('a slow game is played a pipe at a time, through a kill, and is at the top of the lobby', async () => {
  const first = await serveBuilt();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => regular(first, name));
  const done = (text) => ({status: 0, stderr: '', stdout: expect.stringContaining(text)});
  expect(await run(first, ann, DEN, '4\n')).toEqual(done('The game has not begun, so nothing was played.'));
  expect(await run(first, bob, DEN, '4\n')).toEqual(done('It is not your turn, so nothing was played.'));
  expect(await run(first, ann, DEN, '4\n')).toEqual(done('Bob has 2 days 23 hours to move.'));
  await first.stop('SIGKILL');

  const server = await serve([], first.home);
  const screen = await onTerminal(server, bob);
  await screen.shows('Your move: Ann');
  screen.press('enter');
  await screen.shows('2d 23h');
  screen.press('5', 'enter');
  await screen.shows('Waiting for Ann');
  expect(await run(server, ann, DEN, 'resign\n')).toEqual(done('Bob wins: Ann resigned.'));
  expect([...server.league().games.history()]).toMatchObject([{moves: [4, 5], winner: 'Bob', rated: true}]);

  await server.stop();

  const later = await serve([], first.home);
  for (const player of [ann, bob, ann]) {
    const over = 'is over. Bob wins: Ann resigned.\nTo play again, run the same command with --again.';
    expect(await run(later, player, DEN)).toEqual(done(over));
  }
  expect(later.league().savedGames.all()).toEqual([]);
  expect(await run(later, ann, `${DEN} --again`)).toEqual(done('Waiting for someone to join the room den'));
  expect(await run(later, ann, DEN, 'withdraw\n')).toEqual(done('The offer is withdrawn.'));

  for (const [command, reason] of [
    ['connect4 --days 3', '--days needs --room'],
    ['connect4 --room den --days 15', 'from 1 to 14'],
  ]) {
    expect(await run(later, ann, command)).toMatchObject({status: 2, stderr: expect.stringContaining(reason)});
  }
});
