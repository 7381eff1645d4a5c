import {expect, test} from 'vitest';
import {range} from '../../source/core/lists.ts';
import {puzzlesForm} from '../../source/session/forms/puzzles.ts';
import {routeTo} from '../../source/session/route.ts';
import {Attempt, dailyPuzzle, loadPuzzleBook, nextPuzzle} from '../../source/study/puzzle.ts';
import {dayNumber, readPuzzleRecord, streakOn, withSolved} from '../../source/study/puzzle-record.ts';
import {tuckshop} from '../support/command.ts';
import {localSession, openApp} from '../support/session.tsx';

const book = await loadPuzzleBook();
const blank = readPuzzleRecord(undefined);
const ownMoves = ({solution}) => solution.filter((_, index) => index % 2 === 0);
const wrongMove = (puzzle) =>
  book.game.rules.legalMoves(new Attempt(book.game, puzzle).state).find((move) => move !== puzzle.solution[0]);

test('a year of daily puzzles has no repeat, and every length from 2 to 7', () => {
  const year = range(20_000, 20_365).map((day) => dailyPuzzle(book, day));
  expect(new Set(year).size).toBe(366);
  expect([...new Set(year.map(({winIn}) => winIn))].sort()).toEqual([2, 3, 4, 5, 6, 7]);
});

test('the day changes at midnight on the wall', () => {
  expect(dayNumber(new Date(2026, 2, 30, 0, 1)) - dayNumber(new Date(2026, 2, 29, 23, 59))).toBe(1);
  expect(dayNumber(new Date(2026, 2, 29, 0, 1))).toBe(dayNumber(new Date(2026, 2, 29, 23, 59)));
});

test('a streak grows once a day, and a missed day ends it', () => {
  const record = [100, 101, 101, 102].reduce((sofar, day) => withSolved(sofar, `p${day}`, day), blank);
  expect([102, 103, 104].map((today) => streakOn(record, today))).toEqual([3, 3, 0]);
  expect(withSolved(record, 'p', 104)).toMatchObject({streak: 1, bestStreak: 3});
});

test('on screen a wrong move is refused, and the right ones solve it and start a streak', async () => {
  const session = localSession();
  const puzzle = dailyPuzzle(book, dayNumber(new Date()));
  const screen = await openApp(session, [routeTo(puzzlesForm(session, book))]);
  await screen.press('enter', String(wrongMove(puzzle)), 'enter');
  expect(screen.text()).toContain(`does not win in ${puzzle.winIn}`);
  for (const move of ownMoves(puzzle)) await screen.press(String(move), 'enter');
  expect(screen.text()).toContain('Solved! Your streak is 1 day.');
  await screen.press('escape');
  expect(screen.text()).toMatch(/Streak: 1 day[\s\S]*Solved\. Come back tomorrow/);
});

test('in plain mode a hinted puzzle does not count, and a solved one is not set again', () => {
  const first = nextPuzzle(book, 2, blank);
  const solve = (home, ...answers) => tuckshop(['puzzle', '--win-in', '2'], {home, input: answers.flat().join('\n')});
  const {home, stdout} = solve(undefined, 'hint', ownMoves(first));
  expect(stdout).toContain('Solved, with a hint.');
  expect(solve(home, ownMoves(first)).stdout).toContain('Solved!');
  expect(solve(home, ownMoves(nextPuzzle(book, 2, withSolved(blank, first.id)))).stdout).toContain('Solved!');
});

test('a hint on the daily puzzle is still held against it after leaving and coming back', async () => {
  const session = localSession();
  const screen = await openApp(session, [routeTo(puzzlesForm(session, book))]);
  await screen.press('enter', 'h', 'h', 'escape', 'enter');
  for (const move of ownMoves(dailyPuzzle(book, dayNumber(new Date())))) await screen.press(String(move), 'enter');
  expect(screen.text()).toContain('Solved, with a hint.');
  expect(session.playerData.puzzles.get().streak).toBe(0);
});

test('the cursor of a puzzle starts on an open column', async () => {
  const all = [...book.chapters.values()].flat();
  const puzzle = all.find(({moves}) => moves.filter((move) => move === 4).length === 7);
  const only = {...book, chapters: new Map([[puzzle.winIn, [puzzle]]])};
  const screen = await openApp(localSession(), [{screen: 'puzzle', book: only, winIn: puzzle.winIn}]);
  await screen.press('enter');
  expect(screen.text()).not.toContain('is full');
  expect(screen.text()).toMatch(/does not win|That is the one/);
});
