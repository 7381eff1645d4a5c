import {expect, test} from 'vitest';
import {range} from '../../../../source/core/lists.ts';
import {pickOne, seededRandom} from '../../../../source/core/random.ts';
import {coach} from '../../../../source/games/cricket/coach/coach.ts';
import {PICKS} from '../../../../source/games/cricket/innings.ts';
import {movesIn, OPTIONS, played, WHOLE_SERIES} from '../series.ts';

async function review(...balls) {
  const verdicts = [];
  for await (const verdict of coach.review(OPTIONS, movesIn(...balls), new AbortController().signal)) {
    verdicts.push(verdict);
  }
  return verdicts;
}

test('every pick gets a verdict, and the chance runs from about even to the result', async () => {
  const verdicts = await review(...WHOLE_SERIES);
  expect(verdicts.map(({index, move}) => [index, move])).toEqual([...movesIn(...WHOLE_SERIES).entries()]);
  expect([0, 1, 20, 21].map((index) => verdicts[index].seat)).toEqual([0, 1, 1, 0]);
  expect(verdicts[0].chance).toBeCloseTo(0.495, 3);
  expect(verdicts.at(-1).chance).toBe(0);
});

test('losing a wicket to a sound pick is bad luck, not a mistake', async () => {
  const [batsman, bowler] = await review('33');
  expect(batsman).toMatchObject({grade: 'best', comment: 'The bowler happened on the same number.'});
  expect(bowler.comment).toBe('It took the wicket.');
  expect(bowler.chance).toBeLessThan(batsman.chance);
});

test('a pick that cannot reach the target is a blunder, even though it scores', async () => {
  const verdicts = await review('21'.repeat(4), '12'.repeat(20), '12'.repeat(23), '26');
  expect(verdicts.at(-2)).toMatchObject({
    grade: 'blunder',
    better: 5,
    comment: 'Too few for the score: costs 33% of the match.',
  });
});

test('a tiny cost is not rounded up to 1%', async () => {
  const verdicts = await review('21 13 12 14 51 15 12 13');
  expect(verdicts.at(-2)).toMatchObject({grade: 'good', comment: expect.stringContaining('costs under 1% of')});
});

test('a number picked over and over becomes easy to read', async () => {
  const verdicts = await review('61 62 63 61 64 62');
  expect(verdicts[0].grade).toBe('best');
  expect(verdicts.at(-2)).toMatchObject({grade: 'inaccuracy', comment: expect.stringContaining('Easy to read')});
});

test('the remarks tell a predictable player from an unpredictable one', async () => {
  const random = seededRandom(1);
  const balls = range(1, 24).map(() => `6${pickOne(PICKS.slice(0, 5), random)}`);
  expect(await coach.remarks(played(...balls))).toEqual([
    expect.stringMatching(/^\{0\} was easy to read: .* would have guessed [89]\d%/),
    expect.stringMatching(/^\{1\} was hard to read/),
  ]);
});

test('a few balls are too few to judge by', async () => {
  expect((await coach.remarks(played('61 62')))[0]).toBe('{0} made too few picks to say how easy they were to guess.');
});
