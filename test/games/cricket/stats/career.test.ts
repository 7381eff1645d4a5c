import {expect, test} from 'vitest';
import {career, feats} from '../../../../source/games/cricket/stats/career.ts';
import {ALL_OUT, played, WHOLE_SERIES} from '../series.ts';

const figuresAfter = (seat, ...series) =>
  Object.fromEntries(career.describe(series.map((one) => career.totalsIn(one, seat))));

test("a series offers each side's best feats to the records", () => {
  expect(feats(played(...WHOLE_SERIES)).map(({seat, title, figure}) => `${seat} ${title}: ${figure}`)).toEqual([
    '0 Highest innings: 27/3',
    '0 Top score: 17',
    '0 Best bowling: 3/3',
    '0 Most sixes in an innings: 2 sixes',
    '1 Highest innings: 30/1',
    '1 Highest chase: 30/1',
    '1 Top score: 18*',
    '1 Best bowling: 3/2',
    '1 Most sixes in an innings: 5 sixes',
  ]);
});

test('a series resigned before the first ball offers none', () => {
  expect(feats(played())).toEqual([]);
});

test('a career adds up the series, and keeps the best of them', () => {
  expect(figuresAfter(1, played(...WHOLE_SERIES), played('61', ALL_OUT, '21 33'))).toEqual({
    'Matches won': '2 of 3',
    Runs: '41',
    Average: '5.13',
    'Strike rate': '256.3',
    Sixes: '6',
    'Top score': '18*',
    'Highest innings': '30',
    'Overs bowled': '3.4',
    Wickets: '12',
    Economy: '10.36',
    'Best bowling': '3/2',
  });
});

test('a not-out score ranks above the same score out, whichever came first', () => {
  expect(figuresAfter(0, played('61 11'), played('61'))['Top score']).toBe('6*');
  expect(figuresAfter(0, played('61'), played('61 11'))['Top score']).toBe('6*');
});

test('a career with no balls in it has dashes for its rates', () => {
  expect(figuresAfter(0, played())).toMatchObject({Average: '-', 'Strike rate': '-', Economy: '-', 'Top score': '-'});
});
