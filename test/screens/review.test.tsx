import {expect, test, vi} from 'vitest';
import {Review} from '../../source/study/review.ts';
import {choose, digits, gameBetween, localSession, openApp} from '../support/session.tsx';

// Ann has the win until her second move.
const THROWN_AWAY = [12, 5, 3, 8, 5, 10, 5, 10, 5, 10, 5, 10, 5, 10];

test('a game in the history can be stepped through, or left to play', async () => {
  const session = localSession();
  gameBetween(session, 'connect4', ['Ann', 'Bob'], digits('4455667'));
  const screen = await openApp(session);
  await choose(screen, 'History');
  await screen.press('enter', 'right', 'right', 'right', 'left');
  expect(screen.text()).toMatch(/Bob played 4\.\s+Move 2 of 7/);
  await screen.press('end', 'left', 'space');
  await expect.poll(screen.text).toMatch(/Ann wins!\s+Move 7 of 7/);
});

test('a cricket replay goes a ball at a time, and has its statistics', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'cricket', ['Ann', 'Bob'], [6, 2, 4, 4]);
  referee.concede(0, 'resigned');
  const screen = await openApp(session, [{screen: 'replay', game: referee.conclusion.game}]);
  expect(screen.text()).toContain('Ball 0 of 2');
  await screen.press('s');
  expect(screen.text()).toContain('6/1');
});

test('a review jumps to the move that lost the game, shows a better one, and lets you try again', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', ['Ann', 'Bob'], THROWN_AWAY);
  const screen = await openApp(session, [{screen: 'play', referee}]);
  await screen.press('v');
  await expect.poll(screen.text).toContain('Press d for the move that decided it.');
  await screen.press('d');
  expect(screen.text()).toMatch(/Move 3 of 14[\s\S]*3: blunder[\s\S]*Better: 11[\s\S]*Who was winning/);
  await screen.press('s', 'right');
  expect(screen.text()).toContain('It turned at move 3, when Ann played 3.');
  await screen.press('escape', 't');
  expect(screen.text()).toContain('find a move that wins');
  await screen.press('1', '1', 'enter');
  await expect.poll(screen.text).toContain('play on');
  await screen.press('enter');
  await expect.poll(screen.text).toMatch(/4 turns · practice[\s\S]*Ann[\s\S]*Computer \(perfect\)/);
  await screen.press('r', 'y', 'g');
  expect(screen.text()).toMatch(/total 17, 2 turns · practice[\s\S]*Your turn/);
});

test('the deciding move can be asked for while the moves are still being graded', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', ['Ann', 'Bob'], THROWN_AWAY);
  const run = vi.spyOn(Review.prototype, 'run').mockResolvedValue();
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}]);
  const [review] = run.mock.contexts;
  run.mockRestore();
  await screen.press('d');
  expect(screen.text()).toContain('Looking for the move that decided it');
  await review.run(new AbortController().signal);
  await expect.poll(screen.text).toMatch(/Move 3 of 14[\s\S]*3: blunder/);
});

test('a review says so when no move lost the game', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', ['Ann', 'Bob'], [11, ...Array(6).fill([5, 10]).flat()]);
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}]);
  await expect.poll(screen.text).toMatch(/it was lost.*\s+from the start/);
});

test("a cricket summary has each side's picks and habit, and no count of sound picks", async () => {
  const session = localSession();
  const referee = gameBetween(session, 'cricket', ['Ann', 'Bob'], [...'615162'.repeat(4)].map(Number));
  referee.concede(0, 'resigned');
  await expect.poll(() => referee.conclusion).toBeDefined();
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}], {display: {rows: 40}});
  await expect.poll(screen.text, {timeout: 15_000}).toContain('summary');
  await screen.press('s');
  expect(screen.text()).toMatch(/batting, 12 balls[\s\S]*Picked +0 +0 +0 +0 +4 +8[\s\S]*Best mix[\s\S]*Habit: /);
  expect(screen.text()).not.toContain('best: ');
});

async function openReview(moves, display) {
  const session = localSession();
  const referee = gameBetween(session, 'connect4', ['Ann', 'Bob'], digits(moves), {size: '7x6'});
  const screen = await openApp(session, [{screen: 'review', game: referee.conclusion.game}], {display});
  await expect.poll(screen.text).not.toContain('grading');
  return screen;
}

// Bob's second move lets Ann make three with both ends open.
const OPEN_THREE = '4455326';

test('a mistake is explained and marked with no colour, and its line plays out on the board', async () => {
  const screen = await openReview(OPEN_THREE, {depth: 'none'});
  await screen.press('d');
  expect(screen.text()).toMatch(/Ann can now play 3[\s\S]*Better: 3, which wins[\s\S]*▸ 4 ○ 5\?\?/);
  expect(screen.text()).toMatch(/!2○ +1● .*!3●/);
  await screen.press('space', 'end');
  expect(screen.text()).toMatch(/Ann plays 6 and makes four\.[\s\S]*move 3 of 3/);
  await screen.press('escape');
  expect(screen.text()).toContain('Allowed a double threat. This decided it.');
});

test('the summary gives accuracy, and its mistakes can be jumped to', async () => {
  const screen = await openReview(OPEN_THREE);
  await screen.press('s');
  expect(screen.text()).toMatch(/Ann +75% accurate[\s\S]*Bob +67% accurate[\s\S]*Move 4, blunder: Bob played 5/);
  await screen.press('down', 'enter');
  expect(screen.text()).toContain('Move 4 of 7');
});

test('a missed block is shown even when the game was lost already', async () => {
  const screen = await openReview('4141414', {columns: 40, rows: 16});
  await screen.press('d');
  expect(screen.text()).toMatch(/Move 6 · inaccuracy[\s\S]*Bob had to block column 4/);
});

test('trying again refutes a wrong move without giving the answer, and takes it back', async () => {
  const screen = await openReview(OPEN_THREE);
  await screen.press('d', 't');
  expect(screen.text()).toContain('find a move that wins');
  await screen.press('1', 'enter');
  await expect.poll(screen.text).toMatch(/Computer can now play/);
  expect(screen.text()).not.toContain('Better');
  await screen.press('enter', '3', 'enter');
  await expect.poll(screen.text).toContain('play on');
});

test('on the smallest board, numbered moves leave the other counters in their columns', async () => {
  const screen = await openReview(OPEN_THREE, {columns: 40, rows: 16});
  await screen.press('d');
  const lines = screen.text().split('\n');
  const numbers = lines.find((line) => /1 +2 .*6 +7/.test(line));
  const bottom = lines.find((line) => /1●/.test(line));
  const columns = [...bottom.matchAll(/[●○]/g)].map(({index}) => numbers[index]);
  expect(columns.join('')).toBe('23456');
});
