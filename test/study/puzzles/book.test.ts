import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {dailyPuzzle, loadPuzzleBook, suitedPuzzle} from '../../../source/study/puzzles/book.ts';
import {
  dayNumber,
  puzzleRating,
  readPuzzleRecord,
  streakOn,
  withFailed,
  withRated,
  withSolved,
  withStreak,
} from '../../../source/study/puzzles/record.ts';

const book = await loadPuzzleBook();
const blank = readPuzzleRecord(undefined);
const MONDAY = dayNumber(new Date(2026, 0, 5));

test('a year of daily puzzles has no repeat, both boards, and every length from 2 to 7', () => {
  const year = range(MONDAY, MONDAY + 365).map((day) => dailyPuzzle(book, day));
  expect(new Set(year).size).toBe(366);
  expect(new Set(year.map(({options}) => options.size)).size).toBe(2);
  expect([...new Set(year.map(({winIn}) => winIn))].sort()).toEqual([2, 3, 4, 5, 6, 7]);
});

test('every week climbs from a win in 2 on Monday to a win in 7 on Sunday', () => {
  for (const week of range(0, 52)) {
    const days = range(0, 6).map((day) => dailyPuzzle(book, MONDAY + 7 * week + day));
    expect(days).toEqual(days.toSorted((one, other) => one.winIn - other.winIn || one.rating - other.rating));
    expect(days[0].winIn).toBe(2);
    expect(days[6].winIn).toBe(7);
  }
});

test('the day changes at midnight on the wall', () => {
  expect(dayNumber(new Date(2026, 2, 30, 0, 1)) - dayNumber(new Date(2026, 2, 29, 23, 59))).toBe(1);
  expect(dayNumber(new Date(2026, 2, 29, 0, 1))).toBe(dayNumber(new Date(2026, 2, 29, 23, 59)));
});

test('a streak grows once a day, and a missed day ends it', () => {
  const record = [100, 101, 101, 102].reduce((sofar, day) => withStreak(sofar, day), blank);
  expect([102, 103, 104].map((today) => streakOn(record, today))).toEqual([3, 3, 0]);
  expect(withStreak(record, 104)).toMatchObject({streak: 1, bestStreak: 3});
});

test.each([650, 1500])('rated puzzles find the level of someone who solves all that are under %i', (level) => {
  const random = seededRandom(1);
  const set = [];
  let record = blank;
  for (const _ of range(1, 40)) {
    const puzzle = suitedPuzzle(book.all, record, random);
    const isSolved = puzzle.rating < level;
    record = withRated((isSolved ? withSolved : withFailed)(record, puzzle.id, 1), puzzle.rating, isSolved);
    set.push(puzzle);
  }
  expect(Math.abs(puzzleRating(record) - level)).toBeLessThan(120);
  expect(new Set(set).size).toBe(40);
});

test('a record from release 1.0 keeps what it earned, and a damaged field takes its default', () => {
  const earned = {solved: ['1', '7'], lastDay: 20_000, streak: 3, bestStreak: 9, hintedDay: 19_000};
  expect(readPuzzleRecord(earned)).toEqual({...blank, ...earned});
  expect(readPuzzleRecord({...earned, strength: {rating: 1e99}, failed: [null, ['1']], mended: 4})).toEqual({
    ...blank,
    ...earned,
  });
});
