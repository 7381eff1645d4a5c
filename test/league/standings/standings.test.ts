import fc from 'fast-check';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {seededRandom} from '../../../source/core/random.ts';
import {games} from '../../../source/games/catalogue.ts';
import {openLeague} from '../../../source/league/open.ts';
import {BOUNDS, NEWCOMER, rate} from '../../../source/league/standings/ratings.ts';
import {addingWin, draw, leagueWith, minute, randomGames, win} from '../games.ts';

const names = (table) => table.map(({name}) => name);

describe('the table', () => {
  test('a win is 3 points and a draw is 1', () => {
    const league = leagueWith(win('Ann', 'Bob'), draw('Ann', 'Bob'));
    expect(league.standings.table()).toEqual([
      {rank: 1, name: 'Ann', played: 2, won: 1, drawn: 1, lost: 0, points: 4, form: 'WD'},
      {rank: 2, name: 'Bob', played: 2, won: 0, drawn: 1, lost: 1, points: 1, form: 'LD'},
    ]);
  });

  test('the order is points, then fewer games, then more wins, then name', () => {
    const league = leagueWith(
      ...[draw('Drawer', 'X1'), draw('Drawer', 'X2'), draw('Drawer', 'X3')],
      ...[win('Winner', 'X1'), win('Top', 'Winner'), win('Top', 'Winner')],
      ...[win('zed', 'X1'), win('Émile', 'X1'), win('Fay', 'X1'), win('amy', 'X1')],
    );
    expect(names(league.standings.table()).slice(0, 7)).toEqual([
      'Top',
      'amy',
      'Émile',
      'Fay',
      'zed',
      'Winner',
      'Drawer',
    ]);
  });

  test('each game has a table, and the overall one adds them up', () => {
    const league = leagueWith(win('Ann', 'Bob'), addingWin('Cat', 'Ann'));
    expect(names(league.standings.table('connect4'))).toEqual(['Ann', 'Bob']);
    expect(names(league.standings.table('adding'))).toEqual(['Cat', 'Ann']);
    expect(league.standings.table('cricket')).toEqual([]);
    expect(league.standings.table()[1]).toMatchObject({name: 'Ann', played: 2, form: 'WL'});
  });

  test('form is the last five games', () => {
    const league = leagueWith(win('Bob', 'Ann'), draw('Ann', 'Bob'), ...[1, 2, 3, 4].map(() => win('Ann', 'Bob')));
    expect(league.standings.table()[0].form).toBe('DWWWW');
  });

  test('resigning is a loss', () => {
    const league = leagueWith(win('Ann', 'Bob', {moves: [4], ending: 'resigned'}));
    expect(league.standings.table()[1]).toMatchObject({name: 'Bob', lost: 1});
  });

  test('practice is in the history and counts for nothing', () => {
    const league = leagueWith();
    expect(league.record(win('Ann', 'Bob', {rated: false})).ratings).toBeUndefined();
    expect([league.games.count(), league.standings.table(), league.standings.records()]).toEqual([1, [], []]);
  });

  test('a game finished in two windows counts once, with the first ending', () => {
    const league = leagueWith();
    const otherWindow = openLeague(league.folder);
    const game = win('Ann', 'Bob');
    league.record(game);
    const again = otherWindow.record({...game, moves: [4], winner: 'Bob', ending: 'resigned'});
    expect(again).toEqual({game, alreadyHeld: true});
    expect(otherWindow.standings.table()[0]).toMatchObject({name: 'Ann', played: 1});
  });

  test('a result that the moves do not give is refused', () => {
    const league = leagueWith();
    expect(() => league.record(win('Ann', 'Bob', {winner: 'Bob'}))).toThrow('a win for Ann, not a win for Bob');
    expect(league.games.count()).toBe(0);
  });
});

describe('ratings', () => {
  afterEach(() => vi.useRealTimers());
  const daysOn = (days) => new Date(Date.UTC(2026, 0, 2 + days));
  const regulars = () => leagueWith(...Array.from({length: 20}, () => draw('Ann', 'Bob')));

  test("Glickman's worked example", () => {
    const opponent = (rating, deviation) => ({...NEWCOMER, rating, deviation});
    const after = rate(opponent(1500, 200), [
      [opponent(1400, 30), 1],
      [opponent(1550, 100), 0],
      [opponent(1700, 300), 0],
    ]);
    expect(after.rating).toBeCloseTo(1464.05, 2);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.06, 4);
  });

  test('a result gives both changes, each worked out from the ratings before the game', () => {
    const [ann, bob] = leagueWith().record(win('Ann', 'Bob')).ratings;
    expect(ann.before).toEqual({rating: 1500, deviation: 350, provisional: true});
    expect(ann.after.rating).toBeCloseTo(1662.31, 2);
    expect(bob.after.rating).toBeCloseTo(1337.69, 2);
  });

  test('a rating stops being provisional as games are played, and only in that game', () => {
    vi.setSystemTime(daysOn(0));
    const league = leagueWith(...Array.from({length: 14}, () => draw('Ann', 'Bob')));
    expect(league.standings.ratingOf('ann', 'connect4').provisional).toBe(false);
    expect(league.standings.ratingOf('ann', 'adding')).toBeUndefined();
  });

  test('someone who stays away is shown as provisional again, with the same rating', () => {
    const league = regulars();
    const [soon, later, muchLater] = [0, 730, 36_500].map((days) => {
      vi.setSystemTime(daysOn(days));
      return league.standings.table('connect4')[0].rating;
    });
    expect([soon.provisional, later.provisional, later.rating]).toEqual([false, true, soon.rating]);
    expect(muchLater.deviation).toBe(350);
  });

  test('a game after two years away counts for more than one the next day', () => {
    const [soon, late] = [0, 730].map(
      (days) => regulars().record(win('Ann', 'Bob', {endedAt: daysOn(days).toISOString()})).ratings[0],
    );
    expect([soon.before.provisional, late.before.provisional, late.after.provisional]).toEqual([false, true, true]);
    expect(late.after.rating - 1500).toBeGreaterThan(2 * (soon.after.rating - 1500));
  });

  test('two equals are still near 1500 after 250,000 games won at random', () => {
    const random = seededRandom(1);
    let [one, other] = [NEWCOMER, NEWCOMER];
    for (let game = 0; game < 250_000; game++) {
      const score = Number(random() < 0.5);
      [one, other] = [rate(one, [[other, score]]), rate(other, [[one, 1 - score]])];
    }
    for (const {rating} of [one, other]) expect(Math.abs(rating - 1500)).toBeLessThan(150);
  });

  test('no result takes a value out of its bounds', () => {
    const within = ([min, max]) => fc.double({min, max, noNaN: true});
    const strength = fc.record(Object.fromEntries(Object.entries(BOUNDS).map(([key, range]) => [key, within(range)])));
    fc.assert(
      fc.property(strength, strength, fc.constantFrom(0, 0.5, 1), (player, opponent, score) => {
        const after = rate(player, [[opponent, score]]);
        return Object.entries(BOUNDS).every(([key, [min, max]]) => after[key] >= min && after[key] <= max);
      }),
      {seed: 1, numRuns: 1000},
    );
  });

  test("the computer's levels keep their ratings, whoever beats them and however long ago", () => {
    const levelRatings = Object.fromEntries(games[0].levels.map(({level, rating}) => [level, rating]));
    const league = leagueWith(win('Computer (medium)', 'Ann'), win('Computer (medium)', 'Computer (easy)'));
    const [ann, hard] = league.record(win('Ann', 'Computer (hard)')).ratings;
    vi.setSystemTime(daysOn(730));
    const fixed = (level) => ({rating: levelRatings[level], deviation: 45, provisional: false});
    expect(hard).toEqual({before: fixed('hard'), after: fixed('hard')});
    expect(ann.after.rating).toBeGreaterThan(ann.before.rating);
    for (const level of ['easy', 'medium', 'hard'])
      expect(league.standings.ratingOf(`Computer (${level})`, 'connect4')).toEqual(fixed(level));
    expect(league.standings.profile('Computer (hard)', 'connect4').ratings).toEqual([
      levelRatings.hard,
      levelRatings.hard,
    ]);
  });

  test('a game that loses a race to the log is dated after the winner of the race', () => {
    const league = leagueWith(win('Ann', 'Bob', {endedAt: '2026-01-01T12:00:00.500Z'}));
    const {game} = league.record(win('Bob', 'Ann', {endedAt: '2026-01-01T12:00:00.000Z'}));
    expect(game.endedAt).toBe('2026-01-01T12:00:00.501Z');
  });

  test('a game from a clock that is far behind takes its place in time', () => {
    const [early, late] = [win('Ann', 'Bob', {endedAt: minute(0)}), win('Bob', 'Ann', {endedAt: minute(90)})];
    expect(leagueWith(late, early).standings.table('connect4')).toEqual(
      leagueWith(early, late).standings.table('connect4'),
    );
  });
});

describe('a profile', () => {
  const results = [win('Ann', 'Bob'), win('Ann', 'Cat'), win('Ann', 'Bob'), draw('Bob', 'Ann')];
  const later = [win('Cat', 'Ann'), win('Bob', 'Ann'), win('Ann', 'Bob', {rated: false}), addingWin('Dan', 'Eve')];

  test('has streaks, head-to-head scores and a rating after each game', () => {
    const league = leagueWith(...results, ...later);
    const profile = league.standings.profile('ANN', 'connect4');
    expect(profile).toMatchObject({streak: {result: 'L', length: 2}, longestWinningStreak: 3, outOf: 3});
    expect(profile.rivals).toEqual([
      {name: 'Bob', won: 2, drawn: 1, lost: 1},
      {name: 'Cat', won: 1, drawn: 0, lost: 1},
    ]);
    expect(profile.ratings).toHaveLength(7);
    expect(profile.ratings.slice(0, 2)).toEqual([1500, 1662]);
    expect(profile.ratings.at(-1)).toBe(Math.round(profile.standing.rating.rating));
    expect(league.standings.profile('Ann', 'adding')).toBeUndefined();
  });

  test('has career figures in a game that keeps them', () => {
    const series = randomGames(12, ['Ann', 'Bob']).filter(({game}) => game === 'cricket');
    const career = Object.fromEntries(leagueWith(...series).standings.profile('Ann', 'cricket').career);
    expect(career['Matches won']).toMatch(new RegExp(` of ${3 * series.length}$`));
  });
});

test('a record goes to the best, and stays with whoever did it first', () => {
  const slow = win('Ann', 'Bob', {moves: [1, 2, 4, 4, 5, 5, 6, 6, 7]});
  const quick = win('Bob', 'Ann');
  const records = leagueWith(slow, quick, win('Cat', 'Ann')).standings.records();
  expect(records).toMatchObject([
    {title: 'Longest win', holder: 'Ann', figure: '9 moves', gameId: slow.id},
    {title: 'Quickest win', holder: 'Bob', figure: '7 moves', gameId: quick.id},
  ]);
});
