import {describe, expect, test} from 'vitest';
import {cricket} from '../../../../source/games/cricket/game.ts';
import {linesOfSheet} from '../../../../source/reports/replay.ts';
import {FIRST_INNINGS, NAMES, played, WHOLE_SERIES, WINNING_CHASE} from '../series.ts';

/** With the columns closed up, so that a row reads as a sentence. */
const read = (title, series, width = 74, isOver = !series.live) =>
  linesOfSheet(
    cricket.stats.sheets.find((sheet) => sheet.title === title),
    {view: series, names: NAMES, isOver},
    width,
  ).map((text) => text.replace(/ +/g, ' ').trim());

const whole = played(...WHOLE_SERIES);

test('a series that was given up is told in the past, with nobody still to bat', () => {
  const told = (series) => cricket.stats.sheets.flatMap(({title}) => read(title, series, 74, true)).join('\n');
  expect(told(played(...FIRST_INNINGS))).toMatch(/Badgers needed 28 runs[\s\S]*Bob's Badgers did not bat/);
  expect(told(played(...FIRST_INNINGS, ...WINNING_CHASE))).toContain('Given up at Kestrels 0, Badgers 1');
  for (const balls of [[], FIRST_INNINGS.slice(0, 2), FIRST_INNINGS]) {
    expect(told(played(...balls))).not.toMatch(/yet|need |level|lead /);
  }
});

describe('the scorecard', () => {
  test('gives the toss, the target, the result, every figure and the fall of wickets', () => {
    expect(read('Match scorecard', whole).slice(0, 20)).toEqual([
      'Match 1 of 3: Badgers won by 2 wickets',
      'Kestrels won the toss and batted first. Target 28.',
      '',
      "Ann's Kestrels 27/3 in 1.4 overs",
      'Batsman How out Runs Balls Strike rate Average',
      'Sherbet bowled Ginger 10 3 333.3 10.00',
      'Toffee bowled Aniseed 17 6 283.3 17.00',
      'Humbug bowled Aniseed 0 1 0.0 0.00',
      'Fall of wickets: 10/1 (Sherbet, 0.3), 27/2 (Toffee, 1.3),',
      '27/3 (Humbug, 1.4)',
      'Bowler Overs Runs Wickets Economy',
      'Ginger 1.0 21 1 21.00',
      'Aniseed 0.4 6 2 9.00',
      '',
      "Bob's Badgers 30/1 in 1.0 overs",
      'Batsman How out Runs Balls Strike rate Average',
      'Fudge bowled Fizzer 12 3 400.0 12.00',
      'Flapjack not out 18* 3 600.0 -',
      'Crumble did not bat',
      'Fall of wickets: 12/1 (Fudge, 0.3)',
    ]);
  });

  test('averages over the matches up to each one, counting only dismissals', () => {
    expect(read('Match scorecard', whole).filter((line) => line.startsWith('Flapjack'))).toEqual([
      'Flapjack not out 18* 3 600.0 -',
      'Flapjack bowled Fizzer 0 1 0.0 18.00',
      'Flapjack bowled Fizzer 0 1 0.0 9.00',
    ]);
  });

  test('opens on the match in play, where a new batsman has no strike rate yet', () => {
    const lines = read('Match scorecard', played(FIRST_INNINGS, WINNING_CHASE, '33'));
    expect(lines[0]).toBe('Match 2 of 3: not finished');
    expect(lines).toEqual(expect.arrayContaining(['Flapjack not out 0* 0 - -', 'Crumble yet to bat']));
  });

  test('has nobody come in after a wicket on the last ball', () => {
    expect(read('Match scorecard', played('21'.repeat(23), '33'))).toContain('Toffee and Humbug did not bat');
  });
});

test("series stats give each result, and both teams' wins, runs and wickets", () => {
  expect(read('Series stats', whole)).toEqual(
    expect.arrayContaining([
      'Badgers won 2-0',
      'Kestrels 0 32 7 9',
      'Badgers 2 39 9 7',
      'Match 1: Badgers won by 2 wickets',
      'Match 2: Badgers won by 4 runs',
      'Match 3: Match tied',
    ]),
  );
});

test('the leaderboard ranks batsmen by runs, and bowlers by wickets and then fewest runs', () => {
  const lines = read('Leaderboard', whole);
  expect(lines.slice(2, 5)).toEqual(['1. Fudge Badgers 21 7', '2. Flapjack Badgers 18 5', '3. Toffee Kestrels 17 8']);
  expect(lines.slice(-3)).toEqual(['1. Ginger Badgers 7 26', '2. Fizzer Kestrels 7 39', '3. Aniseed Badgers 2 6']);
});

test('team stats name the members, the wins and the best batsman and bowler', () => {
  expect(read('Team stats', whole).slice(-6)).toEqual([
    "Bob's Badgers",
    'Batsmen: Fudge, Flapjack, Crumble',
    'Bowlers: Ginger, Aniseed',
    'Wins: 2',
    'Best batsman: Fudge, 21 runs',
    'Best bowler: Ginger, 7/26',
  ]);
});

test('player stats give totals, rates and bests, with dashes for someone who has not played', () => {
  expect(read('Player stats', whole)).toEqual(
    expect.arrayContaining(['Flapjack 18 5 360.0 9.00 18*', 'Ginger 2.2 7 26 11.14 3/2', 'Lolly 0.0 0 0 - -']),
  );
});

test.each([36, 54, 74, 120])('every sheet is plain ASCII that fits %i columns, at any stage', (width) => {
  const allSixes = '61'.repeat(24);
  const stages = [
    played(),
    played('33'),
    played(FIRST_INNINGS),
    whole,
    played(allSixes.repeat(5), '61'.repeat(23), '11'),
  ];
  // Text is always wide, and the full screen lays out a narrow scorecard itself.
  for (const sheet of cricket.stats.sheets.slice(width < 74 ? 1 : 0)) {
    for (const text of stages.flatMap((series) =>
      linesOfSheet(sheet, {view: series, names: ['W'.repeat(20), 'Bob']}, width),
    )) {
      expect(text).toMatch(new RegExp(`^[ -~]{0,${width}}$`));
      expect(text).not.toMatch(/NaN|Infinity|undefined|\.\d\d\d/);
    }
  }
});
