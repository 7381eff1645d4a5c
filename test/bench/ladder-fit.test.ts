import {expect, test} from 'vitest';
import {fitRatings} from '../../bench/ladder/fit.ts';

const contest = (higher, lower, won, lost) => ({higher, lower, won, drawn: 0, lost});

test.each([60, 4000])('an even score is no gap, three in four is about 190, and a sweep of %i is 800', (count) => {
  const contests = [
    contest('medium', 'easy', count, 0),
    contest('hard', 'medium', count * 0.75, count * 0.25),
    contest('perfect', 'hard', count / 2, count / 2),
  ];
  expect(Object.fromEntries(fitRatings(contests))).toEqual({easy: 700, medium: 1500, hard: 1690, perfect: 1690});
});
