import {describe, expect, test} from 'vitest';
import {contest} from '../../../../bench/cricket/contest.ts';
import {computerAt, counting, cycling, knowing, oneNumber, playingForRuns} from '../../../../bench/cricket/players.ts';
import {runToEnd} from '../../../../bench/cricket/run-to-end.ts';
import {range} from '../../../../source/core/lists.ts';
import {NAMED_LEVELS} from '../../../../source/core/players/players.ts';
import {seededRandom} from '../../../../source/core/random.ts';
import {valueOrFail} from '../../../../source/core/result.ts';
import {coach, oddsFor} from '../../../../source/games/cricket/coach/coach.ts';
import {PICKS} from '../../../../source/games/cricket/innings.ts';
import {cricketRules as rules} from '../../../../source/games/cricket/rules.ts';
import {solve} from '../../../../source/games/cricket/solver/equilibrium.ts';
import {situationOf} from '../../../../source/games/cricket/solver/values.ts';
import {FIRST_INNINGS, OPTIONS, played} from '../series.ts';

const thinking = (seed, past = []) => ({
  random: seededRandom(seed),
  signal: new AbortController().signal,
  opponentsGames: () => past,
  warn() {},
});

const picksAt = (level, series, seat, past?) =>
  Promise.all(range(1, 60).map((seed) => coach.choose(series, seat, level, thinking(seed, past))));

const oddsOf = (level, series, seat, past = []) => runToEnd(oddsFor(level, series, seat, () => past));

/** The chase needs 6 off its last ball, where only a five or a six counts. */
const LAST_BALL = ['21 21 21 21', '12'.repeat(20), '12'.repeat(23)];

describe.each(NAMED_LEVELS)('%s', (level) => {
  test('picks the same whatever is waiting for it, even if it were shown the secret', async () => {
    const unanswered = await picksAt(level, played('61 42 35'), 1);
    for (const pick of PICKS) expect(await picksAt(level, played(`61 42 35 ${pick}`), 1)).toEqual(unanswered);
  });

  test('picks the same in a continued game as in one that was never left', () => {
    const past = [{state: played(FIRST_INNINGS), seat: 0}];
    let series = rules.start(OPTIONS);
    for (const ball of range(1, 30)) {
      const continued = played(...rules.movesOf(series));
      expect(oddsOf(level, series, 1, past)).toEqual(oddsOf(level, continued, 1, [...past]));
      series = valueOrFail(rules.play(series, 0, (ball % 4) + 1));
      series = valueOrFail(rules.play(series, 1, (ball % 5) + 2));
    }
  });
});

test('easy picks any number, whatever the score', async () => {
  expect(new Set(await picksAt('easy', played(...LAST_BALL), 1))).toEqual(new Set(PICKS));
});

test('medium has the better of a casual player, but not by much', () => {
  const {share} = contest(computerAt('medium'), playingForRuns, 300);
  expect(share).toBeGreaterThan(0.52);
  expect(share).toBeLessThan(0.7);
});

describe('perfect', () => {
  test('plays the equilibrium, however plain the habit that it faces', () => {
    const series = played('61'.repeat(10));
    expect(oddsOf('perfect', series, 1)).toEqual(solve(situationOf(series.live)).bowling);
  });

  test('plays on for a slip in a match that best play would lose', async () => {
    const sixToTie = played('21'.repeat(5), '12'.repeat(19), '12'.repeat(23));
    expect(new Set(await picksAt('perfect', sixToTie, 1))).toEqual(new Set([6]));
  });
});

describe('hard', () => {
  test.each([
    ['one number', oneNumber, 0.95],
    ['a cycle', cycling, 0.95],
    ["people's habits", playingForRuns, 0.8],
    ['a player who counts its picks', counting(0, 1), 0.8],
  ])('beats %s', (_, opponent, least) => {
    expect(contest(computerAt('hard'), opponent, 30).share).toBeGreaterThanOrEqual(least);
  });

  test('knows a habit from past games before the first ball', async () => {
    const alwaysTwo = played('21'.repeat(24), '12'.repeat(24), '12'.repeat(24));
    const twosAgainst = async (past) => (await picksAt('hard', played(), 1, past)).filter((pick) => pick === 2).length;
    expect(await twosAgainst([{state: alwaysTwo, seat: 0}])).toBeGreaterThan(45);
    expect(await twosAgainst([])).toBeLessThan(15);
  });

  test('falls back on the equilibrium when it is being read', () => {
    const random = seededRandom(1);
    const players = [knowing('hard')(random, [], []), computerAt('hard')(random, [], [])];
    let series = played();
    while (series.completed.length < 2) {
      const [seat] = rules.waitingFor(series);
      series = valueOrFail(rules.play(series, seat, players[seat](series, seat)));
    }
    const {batting} = solve(situationOf(series.live));
    expect(oddsOf('hard', series, 1)).toEqual(batting.map((chance) => expect.closeTo(chance, 9)));
  });
});

describe('a hint', () => {
  test('is drawn from the best mix, and says so', async () => {
    const hints = await Promise.all(range(1, 40).map((seed) => coach.hint(played(...LAST_BALL), 1, thinking(seed))));
    expect(new Set(hints.map(({move, reason}) => `${move} ${reason}`))).toEqual(
      new Set(['5 a random pick, with the best odds (67%)', '6 a random pick, with the best odds (33%)']),
    );
  });

  test('says when only one pick matters', async () => {
    const sixToTie = played('21'.repeat(5), '12'.repeat(19), '12'.repeat(23));
    expect(await coach.hint(sixToTie, 0, thinking(1))).toEqual({
      move: 6,
      reason: 'the only pick that matters',
      proved: true,
    });
  });
});
