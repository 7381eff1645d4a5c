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

test("a new player's daily puzzle is a win in 2, below their rating", () => {
  for (const day of range(MONDAY, MONDAY + 13)) {
    const {winIn, rating} = dailyPuzzle(book, day, blank);
    expect([winIn, rating < puzzleRating(blank)]).toEqual([2, true]);
  }
});

test('the daily puzzle gets harder with the player, is never one that they have seen, and stays once it is begun', () => {
  const strong = {...blank, strength: {...blank.strength, rating: 1600}};
  const puzzle = dailyPuzzle(book, MONDAY, strong);
  expect(Math.abs(puzzle.rating - 1450)).toBeLessThan(50);
  expect(dailyPuzzle(book, MONDAY, withSolved(strong, puzzle.id))).not.toBe(puzzle);
  const begun = {...withFailed(blank, puzzle.id, MONDAY), daily: [puzzle.id, MONDAY]};
  expect([MONDAY, MONDAY + 1].map((day) => dailyPuzzle(book, day, begun) === puzzle)).toEqual([true, false]);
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
  const earned = {solved: ['1', '7'], lastDay: 20_000, streak: 3, bestStreak: 9};
  expect(readPuzzleRecord({...earned, hintedDay: 19_000})).toEqual({...blank, ...earned});
  expect(readPuzzleRecord({...earned, strength: {rating: 1e99}, failed: [null, ['1']], mended: 4})).toEqual({
    ...blank,
    ...earned,
  });
});
