import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../../source/core/random.ts';
import {valueOrFail} from '../../../source/core/result.ts';
import {cricket} from '../../../source/games/cricket/game.ts';
import {cricketRules as rules} from '../../../source/games/cricket/rules.ts';
import {matchesOf} from '../../../source/games/cricket/series.ts';
import {matchResult} from '../../../source/games/cricket/wording.ts';
import {replay} from '../../../source/games/rules.ts';
import {ALL_OUT, FIRST_INNINGS, movesIn, OPTIONS, played, WHOLE_SERIES, WINNING_CHASE} from './series.ts';

const play = (series, seat, pick) => valueOrFail(rules.play(series, seat, pick));
const firstResult = (series) => matchResult(matchesOf(series)[0], series);

describe('a ball', () => {
  test("scores the batsman's number when the picks differ", () => {
    expect(played('62 15').live).toMatchObject({runs: 7, wickets: 0});
  });

  test('is a wicket and scores nothing when they are the same', () => {
    expect(played('66').live).toMatchObject({runs: 0, wickets: 1});
  });

  test('waits for the batsman and the bowler, who may pick in either order', () => {
    const start = played();
    expect(rules.waitingFor(start)).toEqual([0, 1]);
    expect(rules.waitingFor(play(start, 1, 2))).toEqual([0]);
    expect(play(play(start, 1, 2), 0, 6)).toEqual(played('62'));
  });

  test.each([0, 7, -1, 2.5, Number.NaN])('refuses a pick of %s', (pick) => {
    expect(rules.play(played(), 0, pick)).toEqual({ok: false, reason: 'Pick a whole number from 1 to 6.'});
  });

  test('takes one pick from each side', () => {
    expect(rules.play(played('6'), 0, 5)).toEqual({ok: false, reason: 'You have already picked for this ball.'});
  });
});

describe('an innings', () => {
  test.each([
    ['4 overs', '21'.repeat(23), '21', 49],
    ['3 wickets', '61 11 11', '11', 7],
  ])('ends after %s, and the target is one run more', (_, most, last, target) => {
    expect(played(most).live.batting).toBe(0);
    expect(played(most, last).live).toMatchObject({batting: 1, target, balls: []});
    expect(rules.waitingFor(played(most, last))).toEqual([1, 0]);
  });

  test('that chases goes on with the scores level, and ends the moment the target is reached', () => {
    expect(firstResult(played('61', ALL_OUT, '61'))).toBeUndefined();
    expect(firstResult(played('61', ALL_OUT, '61 12'))).toBe('Badgers won by 3 wickets');
  });
});

test.each([
  ['Badgers won by 2 wickets', FIRST_INNINGS, WINNING_CHASE],
  ['Badgers won by 1 wicket', ALL_OUT, '11 11 12'],
  ['Kestrels won by 1 run', `61 ${ALL_OUT}`, `51 ${ALL_OUT}`],
  ['Kestrels won by 120 runs', '61'.repeat(24), '12'.repeat(24)],
  ['Match tied', `61 ${ALL_OUT}`, `61 ${ALL_OUT}`],
])('a match can end "%s"', (result, first, chase) => {
  expect(firstResult(played(first, chase))).toBe(result);
});

describe('a series', () => {
  const defended = `21 ${ALL_OUT} ${ALL_OUT}`;
  const chased = `${ALL_OUT} 21`;
  const tied = `${ALL_OUT} ${ALL_OUT}`;

  test('plays the third match even at 2-0', () => {
    expect(rules.outcome(played(defended, chased))).toBeUndefined();
    expect(rules.outcome(played(defended, chased, chased))).toEqual({winner: 0});
  });

  test('goes to the side with more wins, and is drawn on equal wins', () => {
    expect(rules.outcome(played(tied, defended, tied))).toEqual({winner: 1});
    expect(rules.outcome(played(defended, defended, tied))).toEqual({});
  });

  test('takes no pick once it is over', () => {
    const over = played(...WHOLE_SERIES);
    expect([rules.waitingFor(over), rules.legalMoves(over)]).toEqual([[], []]);
    expect(rules.play(over, 0, 1)).toEqual({ok: false, reason: 'The game is over.'});
  });

  test.each([
    ['match 1 of 3', []],
    ['match 2 of 3, Badgers lead 1-0', [chased]],
    ['Badgers won 2-0', WHOLE_SERIES],
    ['Series drawn 1-1', [defended, defended, tied]],
  ])('is described as "%s"', (words, balls) => {
    expect(cricket.describe(played(...balls))).toBe(words);
  });
});

describe('secrets', () => {
  test.each([1, 'spectator'])('viewer %s sees that a pick was made, but not what it was', (viewer) => {
    expect(rules.viewFor(played('61 3'), viewer)).toEqual(rules.viewFor(played('61 5'), viewer));
    expect(rules.waitingFor(rules.viewFor(played('61 3'), viewer))).toEqual([1]);
  });

  test('the list of moves holds only whole balls', () => {
    expect(rules.movesOf(played('61 3'))).toEqual([6, 1]);
  });

  test('no view holds a toss that has not been made', () => {
    expect(rules.viewFor(played(FIRST_INNINGS), 0).tosses).toEqual([0]);
    expect(rules.viewFor(played(FIRST_INNINGS, WINNING_CHASE), 0).tosses).toEqual([0, 1]);
  });
});

describe('options', () => {
  test('give the first seat the chosen team, and tosses that follow the seed', () => {
    const optionsFrom = (seed) => cricket.setup.optionsFor({team: 'badgers'}, seededRandom(seed));
    expect(rules.start(optionsFrom(1)).teams.map(({name}) => name)).toEqual(['Badgers', 'Kestrels']);
    expect(optionsFrom(1)).toEqual(optionsFrom(1));
    expect(new Set(Array.from({length: 100}, (_, seed) => optionsFrom(seed).tosses.join())).size).toBe(8);
  });

  test.each([
    null,
    'kestrels',
    {tosses: [0, 1, 0]},
    {team: 'owls', tosses: [0, 1, 0]},
    {team: 'kestrels', tosses: [0, 1]},
    {team: 'kestrels', tosses: [0, 1, 2]},
    {...OPTIONS, overs: 50},
    {...OPTIONS, matches: 5},
    {...OPTIONS, format: 'test'},
    {...OPTIONS, sides: [null]},
    {...OPTIONS, sides: [null, {name: 'Owls', batsmen: ['A'], bowlers: ['B', 'C']}]},
    {...OPTIONS, sides: [null, {name: 'Owls\x1b[2J', batsmen: [...'ABCDE'], bowlers: ['F', 'G']}]},
    {team: 'kestrels', tosses: ['0', '1', '0']},
  ])('%j are refused', (stored) => {
    expect(rules.checkOptions(stored).ok).toBe(false);
  });

  test('are accepted without anything else that was stored with them', () => {
    expect(rules.checkOptions({...OPTIONS, pitch: 'wet'})).toEqual({ok: true, value: OPTIONS});
  });
});

test('a resigned series lists the matches that began, each with two innings', () => {
  expect(cricket.stats.details(played()).matches).toEqual([]);
  expect(cricket.stats.details(played(FIRST_INNINGS, WINNING_CHASE)).matches).toHaveLength(1);
  expect(cricket.stats.details(played('61')).matches[0].innings).toMatchObject([
    {team: 'Kestrels', runs: 6, balls: 1},
    {team: 'Badgers', runs: 0, wickets: 0, balls: 0, batsmen: [], bowlers: []},
  ]);
});

test('the limits come from the options', () => {
  const after = (balls) => valueOrFail(replay(rules, {...OPTIONS, overs: 5}, movesIn('21'.repeat(balls)))).final;
  expect(after(29).live).toMatchObject({batting: 0, runs: 58});
  expect(after(30).live).toMatchObject({batting: 1, target: 61});
});
