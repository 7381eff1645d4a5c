import {expect, test} from 'vitest';
import {matchChance, seriesChance} from '../../../source/games/cricket/solver/chances.ts';
import {ALL_OUT, played} from './series.ts';

const FIRST_SEAT_WINS = ['21', ALL_OUT, ALL_OUT];
const TIE = [ALL_OUT, ALL_OUT];

test('for a side that is one match up, a tie in the last is worth the whole series', () => {
  // The second seat needs 6 off the last ball: it wins 1 time in 9, and ties 4 times.
  const series = played(...FIRST_SEAT_WINS, ...TIE, '61'.repeat(4), '41', ALL_OUT, '12'.repeat(23));
  expect(matchChance(series.live, 1)).toBeCloseTo(1 / 3, 12);
  const chaserWins = 1 / 9;
  expect(seriesChance(series, 1)).toBeCloseTo(chaserWins / 2, 12);
});

test('after a tied match the series stands where it did', () => {
  expect(seriesChance(played(...TIE, ...TIE, ...TIE), 0)).toBe(0.5);
  expect(seriesChance(played(...FIRST_SEAT_WINS, ...TIE, ...TIE), 0)).toBe(1);
});
