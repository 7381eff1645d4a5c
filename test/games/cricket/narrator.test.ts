import {expect, test} from 'vitest';
import {narrator} from '../../../source/games/cricket/narrator.ts';
import {cricketRules} from '../../../source/games/cricket/rules.ts';
import {FIRST_INNINGS, NAMES, played, WHOLE_SERIES, WINNING_CHASE} from './series.ts';

const seen = (...balls) => cricketRules.viewFor(played(...balls), 'spectator');

function lastBallOf(...balls) {
  const picks = balls.join('').replaceAll(' ', '');
  return narrator.progress(seen(picks.slice(0, -2)), seen(picks), NAMES);
}

test('a series opens with both teams and the toss', () => {
  expect(narrator.position(seen(), NAMES)).toEqual([
    "Ann's Kestrels: batsmen Sherbet, Toffee, Humbug; bowlers Fizzer, Lolly.",
    "Bob's Badgers: batsmen Fudge, Flapjack, Crumble; bowlers Ginger, Aniseed.",
    "Match 1 of 3. Ann's Kestrels won the toss and bat first.",
    'Ginger bowls to Sherbet.',
  ]);
});

test('coming back to a chase says what is needed, and nothing of a pick that is waiting', () => {
  expect(narrator.position(seen(FIRST_INNINGS, '61 5'), NAMES).slice(2)).toEqual([
    'Match 1 of 3. Badgers 6 for 0 after 0.1 overs. Need 22 runs from 23 balls.',
    'Fizzer bowls to Fudge.',
  ]);
});

test.each([
  ['12', 'Ann batted 1, Bob bowled 2. 1 run to Sherbet.', 'Kestrels 1 for 0 after 0.1 overs.'],
  ['42', 'Ann batted 4, Bob bowled 2. FOUR!', 'Kestrels 4 for 0 after 0.1 overs.'],
  ['62', 'Ann batted 6, Bob bowled 2. SIX!', 'Kestrels 6 for 0 after 0.1 overs.'],
])('the ball %s is told with both picks and the score', (ball, ...lines) => {
  expect(lastBallOf(ball)).toEqual(lines);
});

test('a wicket at the end of an over names who is out, who comes in and who comes on', () => {
  expect(lastBallOf('21'.repeat(5), '66')).toEqual([
    'Ann batted 6, Bob bowled 6. OUT! Sherbet is bowled by Ginger for 10 from 6 balls.',
    'Kestrels 10 for 1 after 1.0 overs.',
    'Toffee comes in.',
    'End of over 1. Aniseed comes on to bowl.',
  ]);
});

test('the innings break says who bats now, and the target', () => {
  expect(lastBallOf(FIRST_INNINGS)).toContain(
    "Innings break. Bob's Badgers bat now, and need 28 runs from 24 balls to win.",
  );
});

test('a result is followed by the next toss, until the series is over', () => {
  expect(lastBallOf(FIRST_INNINGS, WINNING_CHASE).slice(2, 5)).toEqual([
    'Badgers won by 2 wickets. Badgers lead 1-0.',
    '',
    "Match 2 of 3. Bob's Badgers won the toss and bat first.",
  ]);
  expect(lastBallOf(...WHOLE_SERIES).at(-1)).toBe('Match tied. Badgers won the series 2-0.');
});

test('each side is told its job when asked to pick', () => {
  expect(narrator.prompt(seen(), 0, NAMES)).toBe('Ann, you are batting. Pick a number (1-6): ');
  expect(narrator.prompt(seen(), 1, NAMES)).toBe('Bob, you are bowling. Pick a number (1-6): ');
});
