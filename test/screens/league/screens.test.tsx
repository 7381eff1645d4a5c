import {beforeAll, describe, expect, test} from 'vitest';
import {range} from '../../../source/core/lists.ts';
import {loadApp} from '../../../source/screens/app.tsx';
import {HistoryScreen} from '../../../source/screens/league/history-screen.tsx';
import {LeagueScreen} from '../../../source/screens/league/league-screen.tsx';
import {addingWin, honour, importInto, leagueWith, randomGames, win} from '../../league/games.ts';
import {layOut} from '../../support/layout.tsx';
import {localSession} from '../../support/session.tsx';
import {open} from './open.tsx';

const small = () => leagueWith(win('Ann', 'Bob'), win('Ann', 'Joanna'), win('Bob', 'Ann'), addingWin('Joanna', 'Bob'));

let big;
beforeAll(async () => {
  big = leagueWith();
  const names = ['小明'.repeat(10), '🦊 Fox', 'W'.repeat(20), ...range(1, 30).map((number) => `Player ${number}`)];
  await importInto(big, randomGames(240, names));
  big.honours.award(honour(names[0], {title: 'A tournament with a very long title indeed'}));
});

describe('the League Table', () => {
  test('opens on the overall table, with a tab for each game', async () => {
    const screen = await open(LeagueScreen, small());
    expect(screen.highlighted()).toMatch(/1 +Ann +3 +2 +0 +1 +6 .* WWL/);
    await screen.press('right', 'right');
    expect(screen.highlighted()).toMatch(/Joanna .* 1662\? +W/);
  });

  test("opens on a game's tab when asked to", async () => {
    expect((await open(LeagueScreen, small(), {game: 'adding'})).highlighted()).toContain('Joanna');
  });

  test('scrolls to keep the highlighted player in view', async () => {
    const screen = await open(LeagueScreen, big);
    await screen.press('end');
    expect(screen.highlighted()).toMatch(/^▸ +33 /);
    expect(screen.text()).toContain('33 of 33');
  });

  test('typing finds a player, and Esc clears the search before it leaves', async () => {
    const screen = await open(LeagueScreen, small());
    await screen.type('JOx');
    expect(screen.text()).toContain('No name here has "JOx" in it.');
    await screen.press('backspace');
    expect(screen.highlighted()).toMatch(/2 +Joanna/);
    expect(screen.text()).not.toContain('Bob');
    await screen.press('escape');
    expect([screen.text().includes('Bob'), screen.onBack.mock.calls.length]).toEqual([true, 0]);
    await screen.press('escape');
    expect(screen.onBack).toHaveBeenCalledOnce();
  });

  test('Enter on a record opens the game that set it', async () => {
    const game = win('Ann', 'Bob');
    const screen = await open(LeagueScreen, leagueWith(game));
    await screen.press('left', 'down');
    expect(screen.highlighted()).toMatch(/Quickest win +7 moves +Ann/);
    await screen.press('enter');
    expect(screen.onOpenGame).toHaveBeenCalledWith(game);
  });

  test("a tournament's whole title fits under Honours", async () => {
    const league = small();
    league.honours.award({...honour('Bob'), title: 'Connect 4 (7x7) round robin'});
    const screen = await open(LeagueScreen, league);
    await screen.press('left');
    expect(screen.highlighted()).toContain('Connect 4 (7x7) round robin');
  });

  test('the winners of tournaments are under Honours', async () => {
    const league = small();
    league.honours.award(honour('Bob'));
    const screen = await open(LeagueScreen, league);
    await screen.press('left');
    expect(screen.highlighted()).toMatch(/Bob +Winter Cup +4 players/);
  });

  test('has no tab with nothing in it, besides the one that was asked for', async () => {
    const tabsOf = async (...props) => (await open(LeagueScreen, ...props)).text().split('\n')[2].trim().split(/ {2,}/);
    expect(await tabsOf(leagueWith())).toEqual(['Overall']);
    expect(await tabsOf(leagueWith(), {game: 'adding'})).toEqual(['Overall', 'Adding Game']);
    expect(await tabsOf(leagueWith(win('Ann', 'Bob')))).toEqual(['Overall', 'Connect 4', 'Records']);
  });
});

describe("a player's page", () => {
  test('has their rating, streaks and head-to-head scores, and Esc goes back to the same row', async () => {
    const screen = await open(LeagueScreen, small(), {game: 'connect4'});
    await screen.press('down', 'enter');
    for (const line of [/› Bob/, /still settling/, /Streak +1 win/, /Place +#2 of 3/, /Ann +1 +0 +1/, /1338 ┤/]) {
      expect(screen.text()).toMatch(line);
    }
    await screen.press('escape');
    expect(screen.highlighted()).toContain('Bob');
  });

  test.each([80, 40])('has their career figures at cricket, %i columns wide', async (columns) => {
    const screen = await open(LeagueScreen, big, {game: 'cricket'}, {columns, rows: 24});
    await screen.press('enter', 'pagedown');
    const {career} = big.standings.profile(big.standings.table('cricket')[0].name, 'cricket');
    for (const [label, figure] of career) expect(screen.text().replace(/ +/g, ' ')).toContain(`${label} ${figure}`);
  });

  test('leads to their games', async () => {
    const screen = await open(LeagueScreen, small());
    await screen.press('enter', 'enter');
    expect(screen.text()).toContain("Ann's games");
    expect(screen.highlighted()).toMatch(/L +Bob beat Ann/);
    expect(screen.text()).not.toContain('Joanna beat Bob');
  });
});

describe('the History', () => {
  test('lists the newest first, and Enter opens the highlighted game', async () => {
    const screen = await open(HistoryScreen, big);
    const games = [...big.games.history()];
    await screen.press('down', 'enter', 'end', 'enter');
    expect(screen.onOpenGame.mock.calls).toEqual([[games[1]], [games.at(-1)]]);
  });

  test('narrows by game and by a typed name', async () => {
    const screen = await open(HistoryScreen, small());
    await screen.type('jo');
    expect(screen.text()).toContain('2 games');
    await screen.press('right');
    expect(screen.text()).toContain('1 game ');
    expect(screen.highlighted()).toContain('Ann beat Joanna');
  });

  test('marks practice', async () => {
    const screen = await open(HistoryScreen, leagueWith(win('Ann', 'Bob', {rated: false})));
    expect(screen.highlighted()).toContain('Ann beat Bob (practice)');
  });

  test('says so when it is empty', async () => {
    const screen = await open(HistoryScreen, leagueWith());
    await screen.press('enter');
    expect([screen.text().includes('No finished games yet.'), screen.onOpenGame.mock.calls]).toEqual([true, []]);
  });
});

test.each([
  [40, 16],
  [80, 24],
  [118, 24],
  [200, 60],
])('every page fits %ix%i', async (columns, rows) => {
  const screen = await layOut(await loadApp(localSession(big), [{screen: 'league'}]), {columns, rows});
  const pages = [...Array(6).fill('right'), 'enter', 'right', 'right', 'left', 'left', 'left', 'left', 'enter'];
  for (const key of pages) {
    screen.press(key);
    await screen.quiet();
    expect(screen.faults(), screen.text()).toEqual([]);
    expect(screen.text().split('\n').at(-1)).toContain('Esc');
  }
});
