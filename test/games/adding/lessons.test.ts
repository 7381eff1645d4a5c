import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {CLASSIC} from '../../../source/games/adding/format.ts';
import {lessons} from '../../../source/games/adding/lessons.ts';
import {addingRules} from '../../../source/games/adding/rules.ts';
import {moverWinsFrom} from '../../../source/games/adding/strategy.ts';
import {replay} from '../../../source/games/rules.ts';

const steps = lessons.flatMap((lesson) => lesson.steps);
const after = (...moves) => replay(addingRules, {}, moves).value.final;
const NUMBERS = range(3, 12);

test.each([
  [0, 90, [11, 12]],
  [1, 83, [3, 4, 5]],
  [2, 61, [10, 11, 12]],
  [3, 0, [11, 12]],
])('step %i is at %i, where %j win, and any other number is played out to a loss', (index, total, answers) => {
  const {exercise} = steps[index];
  const state = after(...exercise.moves);
  expect(state.total).toBe(total);
  expect(NUMBERS.filter((move) => exercise.judge(state, move).isRight)).toEqual(answers);
  expect(answers).toContain(exercise.hint(state).move);
  for (const move of NUMBERS.filter((number) => !answers.includes(number))) {
    const {line} = exercise.refute(state, move);
    expect(addingRules.outcome(after(...exercise.moves, move, ...line))).toEqual({winner: 1});
  }
});

test('the safe totals are 86, 87 and 88 and every 15 below, and 89 is the least that wins at once', () => {
  const safe = range(0, 100).filter((total) => !moverWinsFrom(total, CLASSIC));
  expect(safe).toEqual(range(0, 5).flatMap((lap) => [11, 12, 13].map((total) => total + 15 * lap)));
  expect(CLASSIC.target + 1 - CLASSIC.max).toBe(89);
  expect(NUMBERS.map((number) => 15 - number).reverse()).toEqual(NUMBERS);
});
