import {readdirSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {importReport} from '../../../source/commands/league/transfer.ts';
import {openLeague} from '../../../source/league/open.ts';
import {importInto, leagueWith, minute, randomGames, resultsOf, win} from '../games.ts';

test('games already held are skipped, and a different game under a held id is pointed out', async () => {
  const [same, clashing, fresh] = [win('Ann', 'Bob'), win('Ann', 'Bob'), win('Cat', 'Ann')];
  const league = leagueWith(same, clashing);
  const report = await importInto(league, [same, {...clashing, endedAt: minute(-5)}, fresh, fresh]);
  expect(report).toEqual({added: 1, alreadyHeld: 3, clashes: [clashing.id], clashesInFile: [], newPlayers: 1});
  expect([...openLeague(league.folder).games.history()]).toEqual([fresh, clashing, same]);
});

test.each([
  ['its winner', {moves: [1, 4, 4, 5, 5, 6, 6, 7], winner: 'Bob'}],
  ['its moves', {moves: [1, 1, 2, 2, 3, 3, 4]}],
  ['its game', {game: 'adding', options: {}, moves: Array(9).fill(12)}],
])('a held id is pointed out when only %s differs', async (_, changes) => {
  const held = win('Ann', 'Bob');
  expect(await importInto(leagueWith(held), [{...held, ...changes}])).toMatchObject({added: 0, clashes: [held.id]});
});

test.each([
  ['moves', {moves: [1, 1, 2, 2, 3, 3, 4]}],
  ['players', {players: ['Ann', 'Cat']}],
  ['time', {endedAt: minute(-1)}],
])('two games under one id in one file are named as a clash when their %s differ', async (_, changes) => {
  const [league, first] = [leagueWith(), win('Ann', 'Bob')];
  const report = await importInto(league, [first, {...first, ...changes}]);
  expect(importReport(report)).toBe(
    `Imported 1 game and 2 new players.\nThe file has different games under 1 id, and only the first was imported: ${first.id}\n`,
  );
  expect([...league.games.history()]).toEqual([first]);
});

test('a game is the same game after its players are renamed or merged', async () => {
  const held = [win('Ann', 'Bob'), win('Cat', 'Bob')];
  const league = leagueWith(...held);
  league.rename('Ann', 'Bob');
  expect(await importInto(league, held)).toMatchObject({added: 0, clashes: []});
});

test('two leagues merged in either order agree, whatever their clocks and spellings', async () => {
  const stock = randomGames(24, ['ann', 'bob', 'cat', 'dan']);
  const placing = fc.record({side: fc.nat(2), at: fc.nat(6), shouted: fc.boolean(), rated: fc.nat(5).map(Boolean)});
  await fc.assert(
    fc.asyncProperty(fc.array(placing, {minLength: stock.length, maxLength: stock.length}), async (placings) => {
      const sides = [[], []];
      for (const [number, {side, at, shouted, rated}] of placings.entries()) {
        const players = stock[number].players.map((name) => (shouted ? name.toUpperCase() : name));
        for (const to of side === 2 ? sides : [sides[side]])
          to.push({...stock[number], players, rated, endedAt: minute(at)});
      }
      const [one, other] = [leagueWith(), leagueWith()];
      one.players.rememberNames(['Ann', 'Bob']);
      await importInto(one, sides[0]);
      await importInto(other, sides[1]);
      const exports = [[...one.games.history()], [...other.games.history()]];
      await importInto(one, exports[1]);
      await importInto(other, exports[0]);
      const [{tables, profiles, records}, others] = [resultsOf(one), resultsOf(other)];
      expect(others).toMatchObject({tables, profiles, records});
    }),
    {numRuns: 15},
  );
});

test('an import gives the ratings that playing those games would have', async () => {
  const games = randomGames(30, ['Ann', 'Bob', 'Cat']);
  const imported = leagueWith();
  await importInto(imported, games.toReversed());
  expect(resultsOf(imported)).toEqual(resultsOf(leagueWith(...games)));
});

test('a game that ends in another window during an import is kept', async () => {
  const league = leagueWith(win('Ann', 'Bob'));
  const otherWindow = openLeague(league.folder);
  function* games() {
    yield win('Cat', 'Bob');
    otherWindow.record(win('Dan', 'Bob'));
    expect(league.games.count()).toBe(2);
    yield win('Eve', 'Bob');
  }
  league.importGames(games());
  for (const seen of [league, otherWindow]) {
    expect(Array.from(seen.games.history(), ({winner}) => winner)).toEqual(['Eve', 'Dan', 'Cat', 'Ann']);
  }
});

const series = randomGames(9, ['Ann', 'Bob']).find(({game}) => game === 'cricket');

test.each([
  [{moves: [4, 9]}, 'Move 2: '],
  [{moves: [4, 4]}, 'The moves stop before the game is over.'],
  [{moves: [4, 4, 5, 5, 6, 6, 7, 1]}, 'Move 8: The game is already over.'],
  [{moves: [4.5]}, '"moves" must be a list of whole numbers.'],
  [{winner: null}, 'The moves give a win for Ann, not a draw.'],
  [{winner: 'Cat'}, 'The winner, "Cat", is not one of the players.'],
  [{ending: 'resigned'}, 'The moves finish the game, so it was not resigned.'],
  [{ending: 'forfeited', moves: [], winner: null}, 'A forfeited game must have a winner.'],
  [{players: ['Ann', ' ANN']}, 'Nobody plays against themselves'],
  [{players: ['Ann', '\x1b[2J']}, '"?[2J" cannot be a name.'],
  [{players: ['Ann', 'Computer (evil)']}, '"Computer (evil)" cannot be a name.'],
  [{game: 'chess'}, 'There is no game called "chess".'],
  [{id: '../x'}, '"id" must be'],
  [{endedAt: '2026-02-30T10:00:00Z'}, '"endedAt" must be a time'],
  [{endedAt: '2026-02-03T10:00:00'}, '"endedAt" must be a time with its zone'],
  [{endedAt: '2026-02-03'}, '"endedAt" must be a time with its zone'],
  [{endedAt: '2026-02-03T10:00:00+1'}, '"endedAt" must be a time with its zone'],
  [{endedAt: '2026-02-03T25:00Z'}, '"endedAt" must be a time with its zone'],
  [{endedAt: '9999-01-01T00:00:00Z'}, 'It ends in the future, at 9999-01-01T00:00:00.000Z.'],
  [{players: ['Ann', '小'.repeat(150_000)]}, '"players" must be two names, each of at most 20 characters.'],
  [{...series, moves: [1, 2, 3], ending: 'resigned', winner: 'Ann'}, 'The moves stop half way through a turn.'],
])('a bad game is named with its reason, and nothing is imported (%#)', async (changes, reason) => {
  const league = leagueWith(win('Old', 'Hand'));
  const files = readdirSync(league.folder);
  const bad = win('Ann', 'Bob', changes);
  await expect(importInto(league, [win('Ann', 'Bob'), bad])).rejects.toThrow(`Game 2 (id "${bad.id}"): ${reason}`);
  expect([league.games.count(), league.players.knownName('Ann'), readdirSync(league.folder)]).toEqual([
    1,
    undefined,
    files,
  ]);
});

test.each([
  '2026-01-31T19:04:05+01:00',
  '2026-01-31 18:04:05Z',
  '2026-01-31 19:04:05+01',
  '2026-01-31 23:34:05 +0530',
  '20260131T180405Z',
  '2026-01-31t18:04:05,0z',
  '2026-01-31T13:04:05.0000000-0500',
])('%s is read as the moment that it names', async (endedAt) => {
  const league = leagueWith();
  await importInto(league, [win('Ann', 'Bob', {id: 'one', endedAt})]);
  expect(league.games.find('one').endedAt).toBe('2026-01-31T18:04:05.000Z');
});

test('a time needs no seconds', async () => {
  const league = leagueWith();
  await importInto(league, [win('Ann', 'Bob', {id: 'one', endedAt: '2026-02-03T12:00Z'})]);
  expect(league.games.find('one').endedAt).toBe('2026-02-03T12:00:00.000Z');
});
