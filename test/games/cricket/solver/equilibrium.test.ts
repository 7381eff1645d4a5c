import fc from 'fast-check';
import {expect, test} from 'vitest';
import {sum} from '../../../../source/core/lists.ts';
import {CLASSIC, formats} from '../../../../source/games/cricket/format.ts';
import {limitsOf, PICKS} from '../../../../source/games/cricket/innings.ts';
import {equilibriumValue, solve} from '../../../../source/games/cricket/solver/equilibrium.ts';
import {situationAfter} from '../../../../source/games/cricket/solver/values.ts';

const limits = limitsOf(CLASSIC);

test('batting first is worth a little under half', () => {
  expect(equilibriumValue({limits, chasing: false, ballsLeft: 24, wicketsLeft: 3, runs: 0})).toBeCloseTo(0.4907, 4);
});

test.each([
  [1, 11 / 12],
  [5, 0.5],
  [6, 1 / 3],
  [7, 0],
])('needing %i off the last ball is worth %f', (runs, value) => {
  expect(equilibriumValue({limits, chasing: true, ballsLeft: 1, wicketsLeft: 1, runs})).toBeCloseTo(value, 12);
});

test("no pick does better than the value against the other side's odds", () => {
  const anyPosition = fc
    .record({
      limits: fc
        .constantFrom({}, {format: 'quick'}, {format: 'playground'}, {overs: 10, wickets: 5, tie: 'super-over'})
        .map((chosen) => limitsOf(formats.of(chosen))),
      chasing: fc.boolean(),
      ballsLeft: fc.integer({min: 1, max: 60}),
      wicketsLeft: fc.integer({min: 1, max: 5}),
      runs: fc.integer({min: 1, max: 200}),
    })
    .map((position) => {
      const {overs, wickets} = position.limits;
      const ballsLeft = 1 + (position.ballsLeft % (6 * overs));
      const runs = position.chasing
        ? (position.runs % (6 * ballsLeft + 1)) + 1
        : position.runs % (6 * (6 * overs - ballsLeft) + 1);
      return {...position, ballsLeft, runs, wicketsLeft: 1 + (position.wicketsLeft % wickets)};
    });
  fc.assert(
    fc.property(anyPosition, (position) => {
      const {value, batting, bowling} = solve(position);
      const worth = (batted, bowled) => equilibriumValue(situationAfter(position, batted === bowled ? 0 : batted));
      const bestBatting = Math.max(...PICKS.map((pick) => sum(bowling.map((odds, at) => odds * worth(pick, at + 1)))));
      const bestBowling = Math.min(...PICKS.map((pick) => sum(batting.map((odds, at) => odds * worth(at + 1, pick)))));
      expect(bestBatting).toBeCloseTo(value, 10);
      expect(bestBowling).toBeCloseTo(value, 10);
      expect(Math.min(...batting, ...bowling)).toBeGreaterThanOrEqual(0);
    }),
    {numRuns: 1000},
  );
});
