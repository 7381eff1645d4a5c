import {expect, test} from 'vitest';
import {runToEnd} from '../../../../bench/cricket/run-to-end.ts';
import {range, sum} from '../../../../source/core/lists.ts';
import {pickWeighted, seededRandom} from '../../../../source/core/random.ts';
import {withNames} from '../../../../source/games/coach.ts';
import {turnInPlay, turnsPlayed} from '../../../../source/games/cricket/coach/turns.ts';
import {reportsOn} from '../../../../source/games/cricket/review/habits.ts';
import {summaryOf} from '../../../../source/games/cricket/review/summary.ts';
import {verdictsOn} from '../../../../source/games/cricket/review/verdicts.ts';
import {cricketRules as rules} from '../../../../source/games/cricket/rules.ts';
import {solve} from '../../../../source/games/cricket/solver/equilibrium.ts';
import {accuracyOf} from '../../../../source/study/review.ts';
import {NAMES, OPTIONS, played} from '../series.ts';

/** Bob plays the equilibrium, and so does Ann except where `habit` gives her a pick. */
function seriesWith(habit, seed = 1) {
  const random = seededRandom(seed);
  let series = rules.start(OPTIONS);
  while (!rules.outcome(series)) {
    const [seat] = rules.waitingFor(series);
    const {role, situation} = turnInPlay(series, seat);
    const earlier = turnsPlayed(series, seat).filter((turn) => turn.role === role);
    const own = seat === 0 && earlier.length > 0 && habit(earlier.at(-1), role);
    series = rules.play(series, seat, own || pickWeighted(solve(situation)[role], random) + 1).value;
  }
  return series;
}

const textsOf = (section) => section.flatMap(({text}) => (text ? withNames(text, NAMES) : []));

test.each([
  ['picked 6', () => 6],
  ['counted up by one', ({pick}) => (pick % 6) + 1],
  ["copied the other side's last pick", ({answer}) => answer],
  ['followed a number with the same pick as last time', ({pick}) => [3, 5, 6, 1, 4, 2][pick - 1]],
])('a batsman who %s is told so, and not of a habit in bowling', (doing, habit) => {
  const series = seriesWith((last, role) => role === 'batting' && habit(last));
  const [, told, luck, ...rest] = textsOf(runToEnd(summaryOf(series))[0]);
  expect(told).toContain(`Habit: when batting, Ann ${doing} on `);
  expect(told).toContain('Against a bowler who spots it, that turns an even match into');
  expect(luck).toMatch(
    /^Luck: Ann lost \d wickets? in \d+ balls, where luck alone takes about \d+\. Of those, \d fell on the habit's number/,
  );
  expect(rest.join()).not.toContain('Habit');
});

test('a side with no habit is told that its wickets were luck', () => {
  const [, habit, luck] = textsOf(runToEnd(summaryOf(seriesWith(() => 6)))[1]);
  expect([habit, luck]).toEqual([
    'Habit: none that stands out.',
    expect.stringMatching(/^Luck: Bob lost .* None fell to a habit/),
  ]);
});

test("the picks are counted beside the equilibrium's, on the same balls", () => {
  const [heading, {rows}] = runToEnd(summaryOf(played('61 62 42 33')))[2];
  expect(withNames(heading.text, NAMES)).toBe('Ann, batting: 4 balls');
  expect(rows[0].counts).toEqual([0, 0, 1, 1, 0, 2]);
  expect(sum(rows[1].counts)).toBeCloseTo(4);
  expect(runToEnd(summaryOf(played()))).toEqual([]);
});

test('a player of the equilibrium is seldom given a habit', () => {
  const habits = range(1, 20).flatMap((seed) => {
    const series = seriesWith(() => undefined, seed);
    return [0, 1].flatMap((seat) => runToEnd(reportsOn(series, seat)).flatMap(({habit}) => habit ?? []));
  });
  expect(habits.length).toBeLessThanOrEqual(6);
});

test('accuracy tells a readable side from an unreadable one, though each pick is sound', () => {
  const verdicts = runToEnd(verdictsOn(OPTIONS, rules.movesOf(seriesWith(() => 6))));
  expect(accuracyOf(verdicts, 0)).toBeLessThan(10);
  expect(accuracyOf(verdicts, 1)).toBe(100);
});
