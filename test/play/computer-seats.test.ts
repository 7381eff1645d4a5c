import {expect, onTestFinished, test, vi} from 'vitest';
import {adding} from '../../source/games/adding/game.ts';
import {ComputerSeats} from '../../source/play/computer-seats.ts';
import {Thinker} from '../../source/play/thinking.ts';
import {gameBetween, localSession} from '../support/session.tsx';

function seatComputer(names, choose) {
  if (choose) {
    const spy = vi.spyOn(adding, 'loadCoach').mockResolvedValue({choose});
    onTestFinished(() => spy.mockRestore());
  }
  const session = localSession();
  const referee = gameBetween(session, 'adding', names);
  const warnings = [];
  const seats = new ComputerSeats(
    referee,
    new Thinker(referee, session.league, (text) => warnings.push(text)),
    () => 0,
  );
  return {referee, seats, warnings};
}

test('one seed gives one game', async () => {
  const games = [1, 2].map(() => seatComputer(['computer:easy', 'computer:medium']).referee);
  await expect.poll(() => games.every(({conclusion}) => conclusion)).toBe(true);
  expect(games[0].moves).toEqual(games[1].moves);
  expect(games[0].saved.id).not.toBe(games[1].saved.id);
});

test.each([
  ['an undo', ({referee}) => referee.undo(), []],
  ['leaving', ({seats}) => seats.close(), [5]],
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
