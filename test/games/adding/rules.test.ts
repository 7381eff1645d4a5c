import fc from 'fast-check';
import {expect, test} from 'vitest';
import {addingRules as rules} from '../../../source/games/adding/rules.ts';

const at = (total) => ({...rules.start({}), total});

test('exactly 100 wins nothing, and 101 wins', () => {
  expect(rules.outcome(rules.play(at(90), 0, 10).value)).toBeUndefined();
  expect(rules.outcome(rules.play(at(90), 0, 11).value)).toEqual({winner: 0});
});

test.each([2, 13, 0, -5, 4.5, Number.NaN])('%d is refused', (number) => {
  expect(rules.play(at(0), 0, number).reason).toContain('Add a whole number from 3 to 12.');
});

test('the rules agree with a simple referee on random games', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(0, 1), fc.integer({min: 1, max: 14})), {minLength: 80}), (tries) => {
      let [tally, total, mover] = [rules.start({}), 0, 0];
      for (const [seat, number] of tries) {
        const played = rules.play(tally, seat, number);
        expect(played.ok).toBe(total <= 100 && seat === mover && number >= 3 && number <= 12);
        if (!played.ok) continue;
        [tally, total, mover] = [played.value, total + number, 1 - mover];
        expect(tally.total).toBe(total);
        expect(rules.outcome(tally)).toEqual(total > 100 ? {winner: seat} : undefined);
      }
    }),
  );
});
