import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {analyser} from '../../../source/games/adding/analyser.ts';
import {summaryOf, verdictOn} from '../../../source/games/adding/coach.ts';
import {CLASSIC, formats} from '../../../source/games/adding/format.ts';
import {addingRules as rules} from '../../../source/games/adding/rules.ts';
import {safeMarks} from '../../../source/games/adding/screens/track.ts';
import {safeRuns} from '../../../source/games/adding/strategy.ts';
import {withNames} from '../../../source/games/coach.ts';
import {replay} from '../../../source/games/rules.ts';
import {gameBetween, localSession, openApp} from '../../support/session.tsx';

const NAMES = ['Ann', 'Bob'];

const anyFormat = fc
  .tuple(fc.integer({min: 1, max: 6}), fc.integer({min: 1, max: 5}), fc.nat(40), fc.constantFrom('wins', 'loses'))
  .map(([min, more, spare, last]) => formats.of({min, max: min + more, target: min + more + spare, last}));

/** By the rules alone: whether the mover can win in at most this many moves of their own, or the opponent in so many. */
function searcher({min, max, target, last}) {
  const known = new Map();
  const afterWins = (total, turns) =>
    total > target ? last === 'wins' : range(min, max).every((reply) => wins(total + reply, turns));
  function wins(total, turns) {
    if (total > target) return last === 'loses';
    const key = `${total} ${turns}`;
    if (!known.has(key))
      known.set(key, turns > 0 && range(min, max).some((move) => afterWins(total + move, turns - 1)));
    return known.get(key);
  }
  return {wins, afterWins};
}

test('in any format, results, counts and safe totals are those that a search of the rules gives', () => {
  fc.assert(
    fc.property(anyFormat, (format) => {
      const {wins, afterWins} = searcher(format);
      const turns = range(0, format.target);
      const safe = safeRuns(format).flatMap(({first, last}) => range(first, last));
      expect(safe).toEqual(turns.filter((total) => !wins(total, format.target)));
      for (const total of [0, format.target >> 1, format.target]) {
        const searched = range(format.min, format.max).map((move) => {
          const more = turns.find((each) => afterWins(total + move, each));
          if (more !== undefined) return {move, result: 'win', within: more + 1};
          return {move, result: 'loss', within: turns.find((each) => wins(total + move, each))};
        });
        const candidates = [];
        void analyser.prove({total, format}, (candidate) => candidates.push(candidate));
        expect(candidates).toEqual(searched);
      }
    }),
    {numRuns: 60},
  );
});

test("a blunder's line ends in the opponent's win, and the missed one in the mover's", () => {
  let blunders = 0;
  fc.assert(
    fc.property(anyFormat, (format) => {
      const {grade, line = [], missed} = verdictOn(0, 0, format.min, format);
      if (grade !== 'blunder') return;
      blunders += 1;
      const winnerAfter = (moves) => rules.outcome(replay(rules, format, moves).value.final).winner;
      expect([winnerAfter([format.min, ...line]), winnerAfter(missed)]).toEqual([1, 0]);
    }),
  );
  expect(blunders).toBeGreaterThan(20);
});

test.each([
  [59, 12, 'Leaves 71, a safe total: whatever Bob adds, Ann can make it 86.'],
  [80, 6, 'Leaves 86, a safe total: whatever Bob adds, Ann can make it 101 and win.'],
  [71, 5, 'Nothing wins from 71: whatever Ann adds, Bob can make it 86.'],
  [
    64,
    12,
    'Gives the win away: Bob can add 12, which leaves 88, a safe total. Adding 9 instead leaves 73, and then whatever Bob adds, Ann can make it 88.',
  ],
])('from %i, adding %i is explained', (total, move, comment) => {
  expect(withNames(verdictOn(0, total, move, CLASSIC).comment, NAMES)).toBe(comment);
});

test("the summary has the format's own safe totals, and why", () => {
  const {final} = replay(rules, {format: 'dodge'}, [1, 3, 2, 1]).value;
  expect(summaryOf(final)[0].map(({text}) => withNames(text, NAMES))).toEqual([
    'Safe totals',
    '0, 4, 8, 12, 16, 20.',
    'Safe totals are 4 apart: every number has a reply that makes 4, like 1+3.',
    'Leave 20, and every number takes your opponent above 20.',
    'Ann never had a winning number to add.',
    'Bob had a winning number on 2 turns, and added one on 1.',
  ]);
});

test('marks fit any track, and name only safe totals', () => {
  fc.assert(
    fc.property(
      anyFormat,
      fc.integer({min: 60, max: 1000}),
      fc.integer({min: 36, max: 100}),
      (some, target, columns) => {
        const format = {...some, target};
        const [labels, pointers] = safeMarks(format, 0, columns).map(([{text}]) => text);
        const names = safeRuns(format).flatMap((run) => [run.name, String(run.last)]);
        expect(Math.max(labels.length, pointers.length)).toBeLessThanOrEqual(columns);
        expect(names).toEqual(expect.arrayContaining(labels.trim().split(/ +/)));
      },
    ),
  );
});

test('safe totals are marked in a review once it has told the answer, and never in the game', async () => {
  const session = localSession();
  const referee = gameBetween(session, 'adding', NAMES, [10, 7]);
  const game = await openApp(session, [{screen: 'play', referee}]);
  expect(game.text()).toContain('Total: 17');
  expect(game.text()).not.toContain('▼');
  await game.close();
  referee.concede(0, 'resigned');
  await expect.poll(() => referee.conclusion).toBeDefined();
  const review = await openApp(session, [{screen: 'review', game: referee.conclusion.game}]);
  await expect.poll(review.text).toContain('Can you find a better move?');
  expect(review.text()).not.toContain('▼');
  await review.press('w');
  expect(review.text()).toContain('▼ safe to leave, every 3 + 12 = 15');
});

test('a missed win is answered with advice about winning, and not about safe totals', () => {
  expect(verdictOn(0, 89, 5, CLASSIC).oversight.advice).toContain('wins at once');
  expect(verdictOn(0, 64, 12, CLASSIC).oversight.advice).toContain('Aim to leave 86-88');
});
