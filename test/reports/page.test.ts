import {expect, test} from 'vitest';
import {leaguePage} from '../../source/reports/page/league.ts';
import {addingWin, honour, leagueWith, win} from '../league/games.ts';

const tagsIn = (page) => page.match(/<\/?[a-z]+/g);
const textIn = (page) => page.replace(/<style>[^<]*|<[^>]*>/g, ' ').replace(/\s+/g, ' ');

function pageWith(name) {
  const league = leagueWith();
  league.startSeason(name);
  league.record(win(name, 'Bob', {endedAt: new Date().toISOString()}));
  league.honours.award(honour(name, {title: name}));
  return leaguePage(league, undefined, {});
}

test.each(['<script>x()</script>', '"><img src=x>', '</title><b>', "'&lt;<!--"])(
  '%s stays text wherever it is',
  (name) => {
    const page = pageWith(name);
    expect(tagsIn(page)).toEqual(tagsIn(pageWith('Ann')));
    expect(textIn(page).replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))).toContain(`${name} beat Bob`);
  },
);

test('the page fetches nothing and runs nothing', () => {
  expect(pageWith('Ann')).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
});

test('it has each table that has been played in, the honours, and the latest results that count', () => {
  const voided = win('Cat', 'Dan');
  const league = leagueWith(win('Ann', 'Bob'), addingWin('Bob', 'Ann'), voided, win('Eve', 'Ann', {rated: false}));
  league.moderation.setVoid([voided.id], true);
  league.honours.award(honour('Ann'));
  const text = textIn(leaguePage(league, undefined, {}));
  expect(text).toMatch(
    /Overall 2 players.*Connect 4 2 players.*Adding Game 2 players.*Honours Ann Winter Cup.*Bob beat Ann.*Ann beat Bob/,
  );
  expect(text).not.toMatch(/Cat|Eve|Cricket/);
  expect(textIn(leaguePage(league, 'adding', {}))).not.toContain('Connect 4');
});
