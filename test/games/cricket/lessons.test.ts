import {expect, test} from 'vitest';
import {ballsLeftIn, PICKS} from '../../../source/games/cricket/innings.ts';
import {lessons} from '../../../source/games/cricket/lessons.ts';
import {cricketRules} from '../../../source/games/cricket/rules.ts';
import {solve} from '../../../source/games/cricket/solver/equilibrium.ts';
import {situationOf} from '../../../source/games/cricket/solver/values.ts';
import {replay} from '../../../source/games/rules.ts';

const steps = lessons.flatMap((lesson) => lesson.steps);
const seriesAt = ({options, moves}, ...turns) => replay(cricketRules, options, [...moves, ...turns]).value.final;
const [stop, choose, pattern, copy] = steps.map(({exercise}) => seriesAt(exercise).live);

test.each(steps)('the score is as it says, and exactly the right picks win the match: $moral', ({text, exercise}) => {
  const {live} = seriesAt(exercise);
  const {seat} = exercise;
  expect(text).toMatch(new RegExp(`needs? ${live.target - live.runs} from the last ball`));
  expect([ballsLeftIn(live), live.batting === seat]).toEqual([1, exercise.goal().startsWith('bat')]);
  for (const move of PICKS) {
    const {isRight, reply} = exercise.judge(undefined, move);
    const answer = isRight ? reply : exercise.refute(undefined, move).line[0];
    expect(cricketRules.outcome(seriesAt(exercise, [seat, move], [1 - seat, answer])).winner === seat).toBe(isRight);
  }
});

test('with 7 needed the bowler is sure to win with 6, and with 4 needed the batsman mixes 4, 5 and 6 to win two in three', () => {
  expect(solve(situationOf(stop))).toMatchObject({value: 0, bowling: [0, 0, 0, 0, 0, 1]});
  const {value, batting} = solve(situationOf(choose));
  expect([value, ...batting]).toEqual([2 / 3, 0, 0, 0, 1 / 3, 1 / 3, 1 / 3].map((share) => expect.closeTo(share)));
});

test('the habits are those that the words list', () => {
  const picks = ({balls}, side) => balls.map((ball) => ball[side]).join(', ');
  expect(steps[2].text).toContain(`batted ${picks(pattern, 'batted')},`);
  expect(steps[3].text).toContain(`batted ${picks(copy, 'batted')}, and Coach has bowled ${picks(copy, 'bowled')}.`);
  expect(copy.balls.slice(1).map(({bowled}) => bowled)).toEqual(copy.balls.slice(0, -1).map(({batted}) => batted));
});
