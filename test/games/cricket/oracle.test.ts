import {expect, test} from 'vitest';
import {oracle} from '../../../source/games/cricket/oracle.ts';

const answer = (line) => oracle.answer(line, {asks: 'score', book: true});

test("a position is answered with itself, its value, the batsman's odds and the bowler's", async () => {
  const [none, third, twoThirds] = ['0.000000000000', '0.333333333333', '0.666666666667'];
  const [batting, bowling] = [`${twoThirds} ${third}`, `${third} ${twoThirds}`].map(
    (last) => `${none} `.repeat(4) + last,
  );
  expect(await answer('2  1\t1 6')).toEqual({ok: true, value: `2 1 1 6 ${third} ${batting} ${bowling}`});
});

test.each([
  ['1 24 3', 'Give four numbers: innings, balls left, wickets left and runs.'],
  ['1 24 3 x', '"x" is not a whole number from 0 up.'],
  ['2 6 1 -1', '"-1" is not a whole number from 0 up.'],
  ['3 24 3 0', 'The innings must be 1 or 2.'],
  ['1 25 3 0', 'Balls left must be from 1 to 24.'],
  ['1 0 3 0', 'Balls left must be from 1 to 24.'],
  ['1 24 0 0', 'Wickets left must be from 1 to 3.'],
  ['1 23 3 7', 'No more than 6 runs can come from 1 ball.'],
  ['2 6 1 0', 'The runs needed must be from 1 to 145.'],
  ['2 6 1 146', 'The runs needed must be from 1 to 145.'],
])('"%s" is refused with the reason', async (line, reason) => {
  expect(await answer(line)).toEqual({ok: false, reason});
});
