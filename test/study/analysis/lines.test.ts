import {expect, test} from 'vitest';
import {linesFrom, movesMade, reaching, returned, switchedTo} from '../../../source/study/analysis/lines.ts';

const MAIN = linesFrom([4, 4, 5, 5]);

test('a move at the end lengthens the line, and one that the line has follows it', () => {
  expect(reaching(MAIN, [4, 4, 5, 5, 6])).toEqual({all: [[4, 4, 5, 5, 6]], open: 0, at: 5});
  expect(reaching(MAIN, [4, 4, 5])).toEqual({...MAIN, at: 3});
});

test('another move starts a branch, which is found again and not made twice', () => {
  const branched = reaching(reaching(MAIN, [4, 4, 1]), [4, 4, 1, 2]);
  expect(returned(branched)).toEqual({all: [MAIN.all[0], [4, 4, 1, 2]], open: 0, at: 2});
  expect(reaching(returned(branched), [4, 4, 1])).toEqual({...branched, at: 3});
  expect(movesMade(switchedTo(branched, 0))).toEqual([4, 4, 5]);
});

test('only so many branches are kept, and the main line always is', () => {
  let lines = MAIN;
  for (let tried = 0; tried < 49; tried++) lines = reaching(lines, [1, 1 + (tried % 7), 1 + Math.floor(tried / 7)]);
  expect(lines.all).toHaveLength(31);
  expect([lines.all[0], movesMade(lines)]).toEqual([MAIN.all[0], [1, 7, 7]]);
});
