import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {seededRandom} from '../../../source/core/random.ts';
import {oracle} from '../../../source/games/adding/analyser.ts';
import {coach} from '../../../source/games/adding/coach.ts';
import {formats} from '../../../source/games/adding/format.ts';
import {adding} from '../../../source/games/adding/game.ts';
import {addingRules as rules} from '../../../source/games/adding/rules.ts';

const anyFormat = fc
  .tuple(
    fc.integer({min: 1, max: 49}),
    fc.integer({min: 1, max: 19}),
    fc.integer({min: 2, max: 1000}),
    fc.constantFrom('wins', 'loses'),
  )
  .map(([min, more, target, last]) => {
    const max = Math.min(50, min + more);
    return {min, max, target: Math.max(max, target), last};
  });

/** The numbers that win from each total, worked back from the end one total at a time. */
function winnersIn({min, max, target, last}) {
  const winners = [];
  for (let total = target; total >= 0; total--) {
    winners[total] = range(min, max).filter((number) =>
      total + number > target ? last === 'wins' : winners[total + number].length === 0,
    );
  }
  return winners;
}

test('any format agrees with a simple referee', () => {
  fc.assert(
    fc.property(anyFormat, fc.nat(), (format, seed) => {
      const {min, max, target, last} = format;
      const random = seededRandom(seed);
      let [tally, total, mover] = [rules.start(rules.checkOptions(format).value), 0, 0];
      while (total <= target) {
        const number = min - 1 + Math.floor(random() * (max - min + 3));
        const played = rules.play(tally, mover, number);
        if (played.ok !== (number >= min && number <= max)) throw new Error(`${number} at ${total}`);
        if (played.ok) [tally, total, mover] = [played.value, total + number, 1 - mover];
      }
      expect(rules.outcome(tally)).toEqual({winner: last === 'wins' ? 1 - mover : mover});
    }),
  );
});

test('solve and perfect agree with a search of every total, in any format', async () => {
  await fc.assert(
    fc.asyncProperty(anyFormat, async (format) => {
      const winners = winnersIn(format);
      for (const total of range(0, format.target).filter((each) => each < 5 || each > format.target - 130)) {
        const answer = winners[total].length > 0 ? `${total} win ${winners[total].join(' ')}` : `${total} loss`;
        expect((await oracle.answer(String(total), {chosen: format})).value).toBe(answer);
        const move = await coach.choose({...rules.start(format), total}, 0, 'perfect', {random: seededRandom(total)});
        expect(winners[total].length > 0 ? winners[total] : range(format.min, format.max)).toContain(move);
      }
    }),
    {numRuns: 30},
  );
});

test('medium takes a win that is in reach, however short the game', async () => {
  const tally = {...rules.start({min: 31, max: 50, target: 80}), total: 31};
  expect(await coach.choose(tally, 1, 'medium', {random: seededRandom(1)})).toBe(50);
});

test('at dodge, going above when there was a way out is a blunder, and when there was none it is not', async () => {
  const lastOf = async (moves) => {
    let last;
    for await (const verdict of coach.review({format: 'dodge'}, moves)) last = verdict;
    return last;
  };
  expect(await lastOf([3, 3, 3, 3, 3, 3, 3])).toMatchObject({grade: 'blunder', better: 2, chance: 0});
  expect(await lastOf([3, 3, 3, 3, 3, 3, 2, 1])).toMatchObject({
    grade: 'good',
    comment: 'Every number goes above 20.',
    chance: 1,
  });
});

test.each([
  [{}, {}],
  [{format: 'race', min: '3', max: '12', target: '100'}, {}],
  [{sums: 'typed'}, {sums: 'typed'}],
  [
    {min: '1', max: '3', target: '20'},
    {format: 'race', min: 1, max: 3, target: 20, last: 'wins'},
  ],
  [
    {format: 'dodge', target: '30'},
    {min: 1, max: 3, target: 30, last: 'loses'},
  ],
])('asking for %j stores %j', (chosen, options) => {
  expect(adding.setup.optionsFor(chosen)).toEqual(options);
  expect(adding.setup.optionsFor(adding.setup.chosenIn(options))).toEqual(options);
});

test.each([
  [{format: 'sprint'}, '--format must be classic, race or dodge, not "sprint".'],
  [{target: '1001'}, '--target must be a whole number from 2 to 1000, not "1001".'],
  [{min: '2.5'}, '--min must be a whole number from 1 to 49, not "2.5".'],
  [{max: [3]}, '--max must be a whole number from 2 to 50, not "[3]".'],
  [{last: 'draws'}, '--last must be wins or loses, not "draws".'],
  [{min: '12'}, 'With --min 12, --max must be from 13 to 31 (2 to 20 numbers), not 12.'],
  [{min: '1', max: '21'}, 'With --min 1, --max must be from 2 to 20 (2 to 20 numbers), not 21.'],
  [{target: '11'}, 'With --max 12, --target must be from 12 to 1000, not 11.'],
])('%j is refused with what is allowed', (asked, reason) => {
  expect(formats.read(asked)).toEqual({ok: false, reason});
});
