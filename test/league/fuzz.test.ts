import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Failure} from '../../source/core/result.ts';
import {checkGame} from '../../source/league/check-game.ts';
import {gamesInJson} from '../../source/reports/league/export-file.ts';
import {randomGames} from './games.ts';

const GAMES = randomGames(6, ['Ann', '小明', 'a"{\\']);

/** Adds up the cost of each call that the action makes to these built-in methods. Work is counted, never timed. */
async function workOf(meters, action) {
  let work = 0;
  const reals = meters.map(([owner, method, cost]) => {
    const real = owner[method];
    owner[method] = function (...args) {
      work += cost(this, ...args);
      return real.apply(this, args);
    };
    return real;
  });
  try {
    await action();
  } finally {
    for (const [number, [owner, method]] of meters.entries()) owner[method] = reals[number];
  }
  return work;
}

const awkward = fc.constantFrom('{', '}', '[', ']', '"', '\\', ',', ' ', '\n', '\0', '小', '\u0301', '9', '{"a":');
const runOf = (longest) => fc.tuple(awkward, fc.nat(longest)).map(([text, times]) => text.repeat(times));

/** The text with a few stretches replaced by long runs of one awkward thing. */
const mangled = (text, longest) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), runOf(longest)), {maxLength: 3})
    .map((edits) => edits.reduce((all, [at, cut, run]) => all.slice(0, at) + run + all.slice(at + cut), text));

function readExport(text) {
  try {
    return [...gamesInJson(text)];
  } catch (error) {
    if (error instanceof Failure) return 'refused';
    throw error;
  }
}

test('the export reader looks at each character once, and agrees with JSON', async () => {
  await fc.assert(
    fc.asyncProperty(mangled(JSON.stringify(GAMES), 3000), async (text) => {
      let games: unknown;
      const work = await workOf([[String.prototype, 'charCodeAt', () => 1]], async () => {
        games = readExport(text);
      });
      expect(work).toBeLessThan(text.length + 1000);
      if (games !== 'refused') expect(games).toEqual(JSON.parse(text));
    }),
    {seed: 1, numRuns: 100},
  );
});

test('the game checker answers whatever a field holds, and does no Unicode work on more than a few names', async () => {
  const long = runOf(150_000);
  const value = fc.oneof(
    fc.jsonValue(),
    long,
    fc.tuple(long, long),
    long.map((text) => ({size: text, team: text, tosses: text})),
    fc.nat(50_000).map((length) => Array(length).fill(4)),
  );
  const meters = [
    [String.prototype, 'normalize', (text) => text.length],
    [Intl.Segmenter.prototype, 'segment', (_, text) => text.length],
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...GAMES),
      fc.constantFrom(...Object.keys(GAMES[0])),
      value,
      async (game, field, held) => {
        const work = await workOf(meters, () => {
          const checked = checkGame({...game, [field]: held});
          if (checked.ok) expect(checkGame(checked.value.game)).toEqual(checked);
          else expect(checked.reason.length).toBeLessThan(400);
        });
        expect(work).toBeLessThan(50_000);
      },
    ),
    {seed: 1, numRuns: 400},
  );
});
