import fc from 'fast-check';
import {expect, test} from 'vitest';
import {range, sum} from '../../source/core/lists.ts';
import {person} from '../../source/core/players.ts';
import {seededRandom} from '../../source/core/random.ts';
import {describeProgress} from '../../source/reports/tournament.ts';
import {pairingsOf, progressOf} from '../../source/tournament/progress.ts';
import {roundsIn, withNextRound} from '../../source/tournament/swiss.ts';
import {checkTitle} from '../../source/tournament/tournament.ts';

const begin = (size, roundCount) =>
  withNextRound({
    format: 'swiss',
    entrants: range(1, size).map((seed) => person(`P${seed}`)),
    started: true,
    roundCount,
    left: [],
    games: [],
  });

/** `decide` gives a game's winner, or null for a draw. `leavers` is asked after each round. */
function playOut(start, decide, leavers = () => []) {
  let tournament = start;
  while (progressOf(tournament).champion === undefined) {
    const due = pairingsOf(progressOf(tournament)).filter(({state}) => state === 'due');
    const games = due.map(({key, players}) => ({id: key, pairing: key, players, winner: decide(players)}));
    const left = [...tournament.left, ...leavers(tournament)];
    tournament = withNextRound({...tournament, left, games: [...tournament.games, ...games]});
  }
  return tournament;
}

const atRandom = (random) => (players) => (random() < 0.2 ? null : players[random() < 0.5 ? 0 : 1]);
const bestSeed = (players) => players.toSorted((one, other) => one.slice(1) - other.slice(1))[0];
const isDistinct = (items) => new Set(items).size === items.length;
const forSeeded = (...property) => fc.assert(fc.property(...property), {seed: 15, numRuns: 40});

test('whatever happens, nobody meets twice, has two byes, plays twice in a round or is paired after leaving', () => {
  forSeeded(fc.integer({min: 2, max: 32}), fc.integer({min: 1, max: 15}), fc.nat(), (size, rounds, seed) => {
    const random = seededRandom(seed);
    const lastRounds = new Map();
    const leavers = ({entrants, left, drawn}) => {
      const names = entrants.map(({name}) => name).filter((name) => !left.includes(name) && random() < 0.04);
      for (const name of names) lastRounds.set(name, drawn.length);
      return names;
    };
    const {drawn, entrants} = playOut(begin(size, rounds), atRandom(random), leavers);
    // A bye is a meeting with null, so a second one is a repeat too.
    expect(isDistinct(drawn.flat().map((pair) => pair.toSorted().join()))).toBe(true);
    for (const [round, draw] of drawn.entries()) {
      const staying = entrants.map(({name}) => name).filter((name) => round < (lastRounds.get(name) ?? rounds));
      expect(draw.flat().filter(Boolean).sort()).toEqual(staying.sort());
      expect(draw.filter(([, other]) => other === null)).toHaveLength(staying.length % 2);
    }
  });
});

test('every round is played if there are no more than half as many as players, and Buchholz adds up', () => {
  forSeeded(fc.integer({min: 2, max: 32}), fc.nat(), (size, seed) => {
    const ended = playOut(begin(size, Math.min(9, Math.floor(size / 2))), atRandom(seededRandom(seed)));
    const {places, champion} = progressOf(ended);
    const pointsOf = (name) => places.find((place) => place.name === name).points;
    expect([ended.drawn.length, champion]).toEqual([roundsIn(ended), places[0].name]);
    for (const [rank, {name, points, tieBreak}] of places.entries()) {
      const met = ended.games.flatMap(({players}) => (players.includes(name) ? players : []));
      expect(tieBreak).toBe(sum(met.filter((other) => other !== name).map(pointsOf)));
      const above = places[rank - 1] ?? places[0];
      expect(above.points - points || above.tieBreak - tieBreak).toBeGreaterThanOrEqual(0);
    }
  });
});

test('30 players have five rounds, after which only one is unbeaten, and first seats are shared out', () => {
  const ended = playOut(begin(30), bestSeed);
  expect(ended.drawn.map(({length}) => length)).toEqual([15, 15, 15, 15, 15]);
  expect(progressOf(ended).places.filter(({won}) => won === 5)).toMatchObject([{name: 'P1'}]);
  const starts = ended.entrants.map(({name}) => ended.games.filter(({players}) => players[0] === name).length);
  expect(starts.filter((count) => count < 1 || count > 4)).toEqual([]);
});

test('the top half meets the bottom half, the last has the bye, and then winners meet winners', () => {
  const {drawn} = playOut(begin(9), bestSeed);
  expect(drawn[0].map(String)).toEqual(['P1,P5', 'P6,P2', 'P3,P7', 'P8,P4', 'P9,']);
  const winners = ['P1', 'P2', 'P3', 'P4', 'P9'];
  expect(drawn[1].filter((pair) => pair.every((name) => winners.includes(name)))).toHaveLength(2);
});

test('of two on the same points, the one who met the stronger opponents wins', () => {
  const drawn = [
    [
      ['P1', 'P4'],
      ['P2', 'P3'],
    ],
    [
      ['P1', 'P2'],
      ['P3', 'P4'],
    ],
  ];
  const decide = (players) => ({'P1,P4': 'P1', 'P2,P3': 'P2', 'P3,P4': 'P3'})[players] ?? null;
  expect(describeProgress(playOut({...begin(4), drawn}, decide))).toBe('won by P2 on the tie-break');
});

test.each([
  ['x'.repeat(41), '40 characters at most'],
  [`e${'\u0301'.repeat(100_000)}`, '40 characters at most'],
  ['Cup\x1b[2J', 'control'],
  ['\u2800\u3164', 'a letter or a digit'],
])('a bad title is refused with the reason: %#', (typed, reason) => expect(checkTitle(typed).reason).toContain(reason));
