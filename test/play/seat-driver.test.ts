import {expect, onTestFinished, test, vi} from 'vitest';
import {adding} from '../../source/games/adding/game.ts';
import {driverFor, SeatDriver} from '../../source/play/seat-driver.ts';
import {thinkerFor} from '../../source/play/thinking.ts';
import {gameBetween, localSession} from '../support/session.tsx';

function seatComputer(names, choose) {
  if (choose) {
    const spy = vi.spyOn(adding.load, 'coach').mockResolvedValue({choose});
    onTestFinished(() => spy.mockRestore());
  }
  const session = localSession();
  const referee = gameBetween(session, 'adding', names);
  const warnings = [];
  const stop = driverFor(
    referee,
    thinkerFor(referee, session.league.games, (text) => warnings.push(text)),
  ).start();
  return {referee, stop, warnings};
}

test('one seed gives one game', async () => {
  const games = [1, 2].map(() => seatComputer(['computer:easy', 'computer:medium']).referee);
  await expect.poll(() => games.every(({conclusion}) => conclusion)).toBe(true);
  expect(games[0].moves).toEqual(games[1].moves);
  expect(games[0].saved.id).not.toBe(games[1].saved.id);
});

test.each([
  ['an undo', ({referee}) => referee.undo(), []],
  ['leaving', ({stop}) => stop(), [5]],
])('%s stops the search, and its move is never played', async (_, interrupt, moves) => {
  const searches = [];
  const table = seatComputer(
    ['Ann', 'computer'],
    (_view, _seat, _level, {signal}) => new Promise((resolve) => searches.push({signal, resolve})),
  );
  table.referee.play(0, 5);
  await expect.poll(() => searches.length).toBe(1);
  interrupt(table);
  expect(searches[0].signal.aborted).toBe(true);
  searches[0].resolve(9);
  await new Promise((resolve) => setImmediate(resolve));
  expect(table.referee.moves).toEqual(moves);
});

test('if the computer cannot think, it still moves, and says what happened', async () => {
  const {referee, warnings} = seatComputer(['computer', 'Ann'], () => Promise.reject(new Error('out of memory')));
  await expect.poll(() => referee.moves.length).toBe(1);
  expect(warnings).toEqual(['The computer could not think (out of memory), so it guessed.']);
});

test.each([
  ['fails', () => Promise.reject(new Error('It exited.')), 'Bob: It exited.'],
  ['gives an illegal move', async () => 13, 'Bob: 13 is not a legal move.'],
])('a seat that %s forfeits, with the reason', async (_, agent, forfeitReason) => {
  const referee = gameBetween(localSession(), 'adding', ['Ann', 'Bob'], [5]);
  new SeatDriver(referee, [undefined, agent]).start();
  await expect
    .poll(() => referee.conclusion)
    .toMatchObject({game: {winner: 'Ann', ending: 'forfeited'}, forfeitReason});
});

test('a slow seat is asked once for a ball, however many screens show the game and whoever picks first', async () => {
  const referee = gameBetween(localSession(), 'cricket', ['Ann', 'Bob']);
  const answers = [];
  const agent = () => new Promise((resolve) => answers.push(resolve));
  for (const _screen of [1, 2]) new SeatDriver(referee, [undefined, agent]).start();
  referee.play(0, 3);
  expect(answers).toHaveLength(1);
  answers[0](4);
  await expect.poll(() => referee.moves.toSorted()).toEqual([3, 4]);
});
