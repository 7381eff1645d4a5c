import {expect, test} from 'vitest';
import {commentary} from '../../../source/games/cricket/commentary.ts';
import {deliveriesIn, lastDelivery} from '../../../source/games/cricket/stats/card.ts';
import {ALL_OUT, played} from './series.ts';

test('the same shot again and again gets a different line each time', () => {
  const {live, teams} = played('21'.repeat(7));
  expect(new Set(deliveriesIn(live, teams).map(commentary)).size).toBe(7);
});

test.each([
  ['First ball! A golden duck for Sherbet.', '33'],
  ['Three in three. A hat-trick!', ALL_OUT],
  ['Three in three, shared between them!', `${'21'.repeat(4)} ${ALL_OUT}`],
  ['Six sixes in the over! Poor Ginger.', '61'.repeat(6)],
  ['Fifty for Sherbet! Up goes the bat.', '51'.repeat(10)],
  ['A hundred for Sherbet! Up goes the bat.', '51'.repeat(20)],
  ['The scores are level!', `61 ${ALL_OUT} 61`],
  ['Fudge hits the winning runs!', `${ALL_OUT} 61`],
  ['Fudge wins it off the last ball!', `${'12'.repeat(47)} 21`],
])('an occasion has its own line: %s', (line, balls) => {
  expect(commentary(lastDelivery(played(balls)))).toBe(line);
});
