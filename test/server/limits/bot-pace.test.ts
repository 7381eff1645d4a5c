import {expect, test} from 'vitest';
import {BotPace} from '../../../source/server/limits/bot-pace.ts';

test.each([
  ['an idle server', true, 0.1, 1000],
  ['a busy server with nobody on it', false, 1, 1000],
  ['a busy server with people on it', true, 1, 29_500],
])('150 moves by bots on %s', (_, hasPeople, busy, waitMs) => {
  const pace = new BotPace(
    () => hasPeople,
    () => busy,
  );
  expect(pace.book(150)).toBeCloseTo(waitMs);
});
