import {expect, test} from 'vitest';
import {tableText} from '../../source/reports/league/table.ts';
import {leagueWith, win} from '../league/games.ts';

test('a table lines up around wide names, and marks provisional ratings', () => {
  const league = leagueWith(win('小明', 'Roberta'));
  expect(tableText(league, 'connect4').split('\n')).toEqual([
    'League Table: Connect 4',
    '',
    '#  Player   Played  Won  Drawn  Lost  Points  Rating  Form',
    '1  小明          1    1      0     0       3   1662?  W',
    '2  Roberta       1    0      0     1       0   1338?  L',
    '',
    'Form ends with the latest game. A rating with ? is provisional.',
    '',
  ]);
});

test('an empty table says how to start it', () => {
  expect(tableText(leagueWith(), undefined)).toContain('Finish a game');
});

test('CSV is UTF-8 with a mark and CRLF, and a name like =1+1 stays text', () => {
  const league = leagueWith(win('=1+1', 'Lee, "Jr"'));
  expect(tableText(league, undefined, 'csv')).toBe(
    '\uFEFFrank,name,played,won,drawn,lost,points\r\n1,\'=1+1,1,1,0,0,3\r\n2,"Lee, ""Jr""",1,0,0,1,0\r\n',
  );
});
