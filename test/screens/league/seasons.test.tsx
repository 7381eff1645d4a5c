import {expect, test} from 'vitest';
import {HistoryScreen} from '../../../source/screens/league/history-screen.tsx';
import {LeagueScreen} from '../../../source/screens/league/league-screen.tsx';
import {leagueWith, win} from '../../league/games.ts';
import {open} from './open.tsx';

function twoSeasons() {
  const league = leagueWith(
    win('Ann', 'Computer (easy)'),
    win('Ann', 'Computer (easy)'),
    win('Bob', 'Computer (perfect)'),
  );
  league.startSeason('Spring');
  league.record(win('Cat', 'Ann', {id: 'latest', endedAt: new Date().toISOString()}));
  return league;
}

test('the table opens on this season, goes back to past ones, and can be put in order of rating', async () => {
  const screen = await open(LeagueScreen, twoSeasons(), {game: 'connect4'});
  expect(screen.text()).toMatch(/2 players, Spring[\s\S]*1 +Cat/);
  await screen.press('[');
  expect(screen.text()).toMatch(/2 players, Before Spring[\s\S]*Ann[\s\S]*Bob/);
  await screen.press('#');
  expect(screen.text()).toMatch(/Before Spring, by rating[\s\S]*Bob[\s\S]*Ann/);
  await screen.press(']', ']');
  expect(screen.text()).toContain('3 players, all seasons');
});

test('a small window says which season it shows', async () => {
  const screen = await open(LeagueScreen, twoSeasons(), {}, {columns: 40, rows: 16});
  await screen.press('[');
  expect(screen.text()).toContain('Before Spring');
});

test('the history opens on every season, can be narrowed to one, and marks a void game', async () => {
  const league = twoSeasons();
  league.moderation.setVoid(['latest'], true);
  const screen = await open(HistoryScreen, league);
  expect(screen.text()).toContain('4 games, all seasons');
  await screen.press('[');
  expect(screen.text()).toMatch(/1 game, Spring[\s\S]*Cat beat Ann \(void\)/);
});
