import {expect, test} from 'vitest';
import {botPacer} from '../../../source/server/limits/rates.ts';

test.each([
  ['an idle server', true, 0.1, 1000],
  ['a busy server with nobody on it', false, 1, 1000],
  ['a busy server with people on it', true, 1, 29_500],
])('150 moves by bots on %s', (_, hasPeople, busy, waitMs) => {
  const pace = botPacer(
    () => hasPeople,
    () => busy,
  );
  expect(pace(150)).toBeCloseTo(waitMs);
});
