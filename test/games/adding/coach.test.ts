import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {oracle} from '../../../source/games/adding/analyser.ts';
import {coach} from '../../../source/games/adding/coach.ts';
import {CLASSIC} from '../../../source/games/adding/format.ts';

const LOSING = [11, 26, 41, 56, 71, 86].flatMap((first) => range(first, first + 2));
const random = seededRandom(7);
const at = (total) => ({format: CLASSIC, moves: [], total});
const pick = (total, level) => coach.choose(at(total), 0, level, {random});

test('the mover loses on 11-13, 26-28 and so on, and nowhere else', async () => {
  const answers = await Promise.all(range(0, 100).map((total) => oracle.answer(String(total), {})));
  expect(answers.filter(({value}) => value.endsWith('loss')).map(({value}) => Number.parseInt(value, 10))).toEqual(
    LOSING,
  );
  expect(answers[64].value).toBe('64 win 7 8 9');
});

test.each(['101', '-1', '6.4', 'x'])('solve refuses %s', async (line) => {
  expect((await oracle.answer(line, {})).reason).toContain('Give a total from 0 to 100.');
});

test('perfect wins from every winning total', async () => {
  for (const total of range(0, 100).filter((each) => !LOSING.includes(each))) {
    for (const _ of range(1, 5)) {
      const left = total + (await pick(total, 'perfect'));
      expect(left > 100 || LOSING.includes(left), `from ${total} it left ${left}`).toBe(true);
    }
  }
});

test('easy picks every number about as often, even with a win in reach', async () => {
  const picks = await Promise.all(range(1, 5000).map(() => pick(92, 'easy')));
  for (const number of range(3, 12)) expect(picks.filter((each) => each === number).length).toBeGreaterThan(420);
});

test('a hint says what it leaves, and is honest when nothing wins', async () => {
  expect(await coach.hint(at(59))).toEqual({
    move: 12,
    reason: 'leaves 71, a safe total: make each reply add up to 15',
    proved: true,
  });
  expect((await coach.hint(at(71))).reason).toContain('nothing wins');
});

test('a review marks the move that gave the win away, with a better one', async () => {
  const verdicts = [];
  for await (const verdict of coach.review({}, [12, 5, 3, 8])) verdicts.push(verdict);
  expect(verdicts.map(({grade}) => grade)).toEqual(['best', 'good', 'blunder', 'best']);
  expect(verdicts[2].better).toBe(11);
  expect(verdicts.map(({chance}) => chance > 0.5)).toEqual([true, true, false, false]);
});
