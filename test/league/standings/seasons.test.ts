import {afterEach, expect, test, vi} from 'vitest';
import {openLeague} from '../../../source/league/open.ts';
import {ALL_TIME, findSeason, MOST_SEASONS} from '../../../source/league/standings/seasons.ts';
import {addingWin, draw, importInto, leagueWith, rebuilt, win} from '../games.ts';

afterEach(() => vi.useRealTimers());

const now = () => ({endedAt: new Date().toISOString()});
const pointsIn = (table) => table.map(({name, points}) => `${name} ${points}`);
const honoursIn = (league) => league.honours.all().map(({title, winner}) => `${title} ${winner}`);

test('a new season starts the points again, and the ratings carry on', () => {
  const league = leagueWith(win('Ann', 'Bob'), win('Ann', 'Bob'));
  league.startSeason('Spring');
  expect(league.standings.table()).toEqual([]);
  league.record(win('Bob', 'Ann', now()));
  const [allTime, current] = [
    league.standings.table('connect4', {season: ALL_TIME}),
    league.standings.table('connect4'),
  ];
  expect([pointsIn(current), pointsIn(allTime)]).toEqual([
    ['Bob 3', 'Ann 0'],
    ['Ann 6', 'Bob 3'],
  ]);
  expect([current[0].rating, current[0].form]).toEqual([allTime[1].rating, 'W']);
  expect(rebuilt(league).standings.table('connect4')).toEqual(current);
});

test('a past table is kept as it stood, ratings included', () => {
  const league = leagueWith(win('Ann', 'Bob'), draw('Ann', 'Cat'));
  const final = league.standings.table('connect4');
  league.startSeason('Spring');
  league.record(win('Bob', 'Ann', now()));
  const near = ({rating, ...rest}) => ({
    ...rest,
    rating: {...rating, rating: expect.closeTo(rating.rating, 1), deviation: expect.closeTo(rating.deviation, 1)},
  });
  const season = findSeason(league.standings.seasons(), 'before SPRING').value;
  expect(league.standings.table('connect4', {season})).toEqual(final.map(near));
  expect([league.games.count({season}), league.games.count({season: league.standings.seasons()[1]})]).toEqual([2, 1]);
});

test('a game in the very millisecond that a season starts falls on the side that it was played on', () => {
  vi.setSystemTime(Date.UTC(2026, 5));
  const league = leagueWith(win('Ann', 'Bob', now()));
  league.startSeason('Summer');
  league.record(win('Bob', 'Ann', now()));
  expect(league.standings.seasons().map((season) => pointsIn(league.standings.table(undefined, {season}))[0])).toEqual([
    'Ann 3',
    'Bob 3',
  ]);
});

test('the best-placed person in each table is honoured, and those who are level share it', () => {
  const league = leagueWith(
    win('Ann', 'Bob'),
    addingWin('Cat', 'Bob'),
    win('Computer (hard)', 'Bob'),
    win('Computer (hard)', 'Bob'),
  );
  league.startSeason('Spring');
  expect(honoursIn(league)).toEqual([
    'Before Spring: overall Ann',
    'Before Spring: overall Cat',
    'Before Spring: Connect 4 Ann',
    'Before Spring: Adding Game Cat',
  ]);
});

test('a game that arrives late goes into the season in which it ended', async () => {
  const late = [win('Bob', 'Ann'), win('Bob', 'Ann')];
  const league = leagueWith(win('Ann', 'Bob'));
  league.startSeason('Spring');
  expect(honoursIn(league)[0]).toBe('Before Spring: overall Ann');
  league.record(late[0]);
  await importInto(openLeague(league.folder), late);
  expect([honoursIn(league)[0], league.standings.table()]).toEqual(['Before Spring: overall Bob', []]);
});

test("a bot's games stay out of the people's season", () => {
  const league = leagueWith();
  league.startSeason('Spring');
  league.record(win('Rex (bot)', 'Ann', now()));
  expect([
    league.standings.table(),
    pointsIn(league.standings.table(undefined, {bots: true})),
    league.standings.seasons().length,
  ]).toEqual([[], ['Rex (bot) 3'], 1]);
});

test('a table can be put in order of rating', () => {
  const league = leagueWith(
    win('Ann', 'Computer (easy)'),
    win('Ann', 'Computer (easy)'),
    win('Bob', 'Computer (perfect)'),
  );
  const people = (order) => league.standings.table('connect4', {order}).filter(({name}) => name.length === 3);
  expect([people('points')[0].name, people('rating')[0].name]).toEqual(['Ann', 'Bob']);
  expect(league.standings.table('connect4', {order: 'rating'}).map(({rank}) => rank)).toEqual([1, 2, 3, 4]);
});

test.each([
  ['SPRING', 'There is already a season called Spring.'],
  ['before spring', 'There is already a season called Before Spring.'],
  ['All', '"all" means every season together. Pick another name.'],
  [' ', "A season's name needs at least one character."],
  ['x'.repeat(21), "A season's name can have 20 characters at most, and that has 21."],
  ['a\x1b[2J', "A season's name cannot hold control or direction-changing characters."],
])('a season cannot be called %j', (name, reason) => {
  const league = leagueWith();
  league.startSeason('Spring');
  expect([league.startSeason(name).reason, league.standings.seasons().length]).toEqual([reason, 1]);
});

test('seasons are limited', () => {
  const league = leagueWith();
  for (let number = 1; number <= MOST_SEASONS; number++) league.startSeason(`Week ${number}`);
  expect(league.startSeason('One more').reason).toBe('A league can have 100 seasons at most.');
});

test('a season can be renamed, and so can the games from before the first, with their honours', () => {
  const league = leagueWith(win('Ann', 'Bob'));
  league.startSeason('Sprng');
  expect(league.renameSeason('sprng', 'Spring').value).toEqual(['Sprng', 'Spring']);
  expect(league.renameSeason('Before Spring', 'Winter').value).toEqual(['Before Spring', 'Winter']);
  expect([league.standings.seasons().map(({name}) => name), league.honours.all()[0].title]).toEqual([
    ['Winter', 'Spring'],
    'Winter: overall',
  ]);
  const refused = [
    ['Winter', 'SPRING'],
    ['Summer', 'Fall'],
    ['all', 'Fall'],
    ['Winter', 'all'],
    ['Winter', 'Winter'],
  ];
  expect(refused.map(([from, to]) => league.renameSeason(from, to).reason)).toEqual(
    ['already a season', 'no season called', 'cannot be renamed', 'Pick another', 'that name already'].map((words) =>
      expect.stringContaining(words),
    ),
  );
});
