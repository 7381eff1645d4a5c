import {expect, test} from 'vitest';
import {
  allowedRounds,
  entrant,
  newAudit,
  RESULTS,
  simulate,
  startSwiss,
  withResults,
} from '../../bench/swiss/simulate.ts';
import {range} from '../../source/core/lists.ts';
import {seededRandom} from '../../source/core/random.ts';
import {describeProgress, tableOf, tournamentLines} from '../../source/reports/tournament.ts';
import {advanced} from '../../source/tournament/results.ts';
import {checkTitle, isOver} from '../../source/tournament/tournament.ts';

const firstMover = RESULTS['first mover wins']();
const bestSeed = RESULTS['best seed wins']();

function playOut(start, decide) {
  let tournament = start;
  while (!isOver(tournament)) tournament = advanced(withResults(tournament, decide));
  return tournament;
}

/** A finished Swiss from its rounds, in which "1>2" is a win for P1, "1=2" a draw, "1+2" a walkover and "1" a bye. */
function swissOf(size, rounds, left = []) {
  const results = rounds.map((round) => round.split(' ').map((text) => /(\d)(.?)(\d?)/.exec(text)));
  const playersIn = ([, one, , other]) => [`P${one}`, other ? `P${other}` : null];
  const keyed = results.flatMap((round, at) => round.map((result, table) => [`round ${at}, ${table}`, result]));
  const games = keyed
    .filter(([, [, , sign]]) => sign === '>' || sign === '=')
    .map(([key, result]) => ({id: key, pairing: key, winner: result[2] === '>' ? playersIn(result)[0] : null}));
  const walkovers = Object.fromEntries(keyed.map(([key, [, winner]]) => [key, `P${winner}`]));
  const drawn = results.map((round) => round.map(playersIn));
  return advanced({...startSwiss(size, rounds.length), drawn, games, walkovers, left});
}

const scores = (tournament) => tableOf(tournament).map(({name, points, buchholz}) => `${name} ${points} ${buchholz}`);

test.each(range(3, 32))('%d players get every round, with no needless repeat or unfair seat', (size) => {
  const audit = newAudit();
  // The benchmark tries every number of rounds at every size.
  for (const rounds of allowedRounds(size).slice(size > 12 ? -1 : 0)) {
    const random = seededRandom(size, rounds);
    simulate({size, rounds, decide: firstMover}, audit);
    simulate({size, rounds, decide: RESULTS['at random'](random), churn: random}, audit);
  }
  expect(audit.faults).toEqual([]);
});

test('5 players have all of 5 rounds when the first mover always wins, and each has one bye', () => {
  const {drawn} = playOut(startSwiss(5, 5), firstMover);
  expect(drawn.map((round) => round.at(-1)[0]).sort()).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
  expect(new Set(drawn.flat().map((pair) => pair.toSorted().join())).size).toBe(15);
});

test('of 16 players, nobody moves first in every round or in none, when the first mover always wins', () => {
  const {entrants, games} = playOut(startSwiss(16), firstMover);
  const seatsOf = ({id}) => games.map(({players}) => ['1', '2'][players.indexOf(id)]).join('');
  for (const seats of entrants.map(seatsOf)) expect(seats).toMatch(/^(?!.*(111|222))[12]{4}$/);
});

test('30 players have five rounds, after which only one is unbeaten', () => {
  const ended = playOut(startSwiss(30), bestSeed);
  expect(ended.drawn.map(({length}) => length)).toEqual([15, 15, 15, 15, 15]);
  expect(tableOf(ended).filter(({won}) => won === 5)).toMatchObject([{name: 'P1'}]);
});

test('the top half meets the bottom half, the last has the bye, and then winners meet winners', () => {
  const {drawn} = playOut(startSwiss(9), bestSeed);
  expect(drawn[0].map(String)).toEqual(['P1,P5', 'P6,P2', 'P3,P7', 'P8,P4', 'P9,']);
  const winners = ['P1', 'P2', 'P3', 'P4', 'P9'];
  expect(drawn[1].filter((pair) => pair.every((name) => winners.includes(name)))).toHaveLength(2);
});

test('when leavers force a repeat, the round is played and the repeat is explained', () => {
  const ended = playOut(advanced({...withResults(startSwiss(4, 3), bestSeed), left: ['P2', 'P4']}), bestSeed);
  expect(tournamentLines(ended)[3]).toBe('Round 3: P1 beat P3 (a forced repeat).');
});

test('a late entry starts on 0 points, is given a game and not the bye, and adds no round', () => {
  const played = withResults(startSwiss(4), bestSeed);
  const joined = advanced({...played, entrants: [...played.entrants, entrant('Late')]});
  expect(tableOf(joined).at(-1)).toMatchObject({name: 'Late', points: 0});
  expect(joined.drawn[1].find((pair) => pair.includes('Late'))).not.toContain(null);
  expect(describeProgress(joined)).toBe('5 players, round 2 of 2');
});

test('a bye stands when its player leaves, and a walkover when both do or the leaver returns', () => {
  const bye = advanced({...startSwiss(5), left: ['P5']});
  expect(tableOf(bye)[0]).toMatchObject({name: 'P5', points: 3, left: true});
  const walkover = advanced({...startSwiss(6), left: ['P4']});
  for (const left of [['P4', 'P1'], []]) expect(scores(advanced({...walkover, left}))[0]).toMatch(/^P1 3/);
});

test('of two on the same points, the one who met the stronger opponents wins', () => {
  expect(describeProgress(swissOf(4, ['1>4 2>3', '1=2 3>4']))).toBe('won by P2 on the tie-break');
});

test('level on Buchholz too, the game between the two decides', () => {
  const ended = swissOf(4, ['2>1 4>3', '1>3 2>4', '1>4 3>2']);
  expect(scores(ended)).toEqual(['P2 6 12', 'P1 6 12', 'P4 3 15', 'P3 3 15']);
});

test("an unplayed round is an opponent on one's own score, and a leaver's missed rounds are draws to their opponents", () => {
  // P4 plays once and goes, so is worth 0 + 2 to P1. P2's walkover and P1's bye are each worth their own points.
  const ended = swissOf(4, ['1>4 3>2', '2+4 1>3', '2>3 1'], ['P4']);
  expect(scores(ended)).toEqual([`P1 9 ${2 + 3 + 9}`, `P2 6 ${3 + 6 + 3}`, `P3 3 ${6 + 9 + 6}`, `P4 0 ${9 + 0 + 0}`]);
});

test.each([
  ['x'.repeat(41), '40 characters at most'],
  [`e${'\u0301'.repeat(100_000)}`, '40 characters at most'],
  ['Cup\x1b[2J', 'control'],
  ['\u2800\u3164', 'a letter or a digit'],
])('a bad title is refused with the reason: %#', (typed, reason) => expect(checkTitle(typed).reason).toContain(reason));
