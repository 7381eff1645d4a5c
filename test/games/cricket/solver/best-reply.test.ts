import {expect, test} from 'vitest';
import {runToEnd} from '../../../../bench/cricket/run-to-end.ts';
import {sum} from '../../../../source/core/lists.ts';
import {oddsFor} from '../../../../source/games/cricket/coach/coach.ts';
import {cricketRules as rules} from '../../../../source/games/cricket/rules.ts';
import {matchChance, tieChance} from '../../../../source/games/cricket/solver/chances.ts';
import {situationOf} from '../../../../source/games/cricket/solver/values.ts';
import {ANN_BATS, playedIn} from '../series.ts';

const PICKS = [1, 2, 3, 4, 5, 6];

function keyOf({live, calls}) {
  if (!live) return JSON.stringify(calls);
  const {superOver, batting, balls, wickets, runs, target} = live;
  return [superOver, batting, balls.length, wickets, target ? `needs ${target - runs}` : runs].join();
}

const after = (series, ...moves) =>
  moves.reduce((state, move) => rules.play(state, rules.waitingFor(state)[0], move).value, series);

/** The most that the first seat can get from a whole match against `level`, found by playing out the rules themselves. */
function bestReply(start, level) {
  const known = new Map();
  function worth(series) {
    const outcome = rules.outcome(series);
    if (outcome) return [1, 0][outcome.winner] ?? 0.5;
    const key = keyOf(series);
    if (!known.has(key)) known.set(key, search(series));
    return known.get(key);
  }
  function search(series) {
    const [first, second] = rules.waitingFor(series);
    if (second === undefined && first === 0) return Math.max(worth(after(series, 1)), worth(after(series, 2)));
    const odds = runToEnd(oddsFor(level, series, 1, () => []));
    if (second === undefined) return sum(odds.map((chance, at) => chance * worth(after(series, at + 1))));
    const picked = PICKS.map((pick) => after(series, pick));
    const against = (own, other) => worth(first === 0 ? after(picked[own - 1], other) : after(picked[other - 1], own));
    return Math.max(...PICKS.map((own) => sum(odds.map((chance, at) => chance && chance * against(own, at + 1)))));
  }
  return worth(start);
}

const ONE_OVER = {format: 'quick', overs: 1, wickets: 1};

test.each([
  ONE_OVER,
  {...ONE_OVER, tie: 'stands'},
  {...ONE_OVER, wickets: 3},
  {format: 'quick'},
  {format: 'playground', overs: 2},
])('nobody gets more than half from perfect in %j, from the call to the last super over', (format) => {
  expect(bestReply(playedIn(format), 'perfect')).toBeCloseTo(0.5, 11);
});

test('the same search does find the weakness of a level that has one', () => {
  expect(bestReply(playedIn(ONE_OVER), 'easy')).toBeGreaterThan(0.7);
});

test('the win chance is what the best reply gets', () => {
  const series = playedIn(ONE_OVER, ANN_BATS, '61 11 51');
  expect(matchChance(series.live, 0)).toBeCloseTo(bestReply(series, 'perfect'), 11);
});

test('super overs make a tied match all but impossible', () => {
  const [stands, playedOff] = ['stands', 'super-over'].map((tie) =>
    tieChance(situationOf(playedIn({...ONE_OVER, tie}, ANN_BATS).live)),
  );
  expect(stands).toBeGreaterThan(0.03);
  expect(playedOff / stands ** 4).toBeCloseTo(1, 0);
});
