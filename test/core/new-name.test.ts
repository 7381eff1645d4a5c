import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {checkNewName} from '../../source/core/players/new-name.ts';
import {openLeague} from '../../source/league/open.ts';
import {win} from '../league/games.ts';
import {FINGERPRINT} from '../league/keys.ts';
import {builtTuckshop, tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';
import {localSession, openApp} from '../support/session.tsx';

const CYRILLIC_ANNIE = '\u0410nnie';
const IN_USE = ['Annie', 'Zoe\u200b', 'Bob Lee', 'Ian', 'Amie', 'Iñaki B.', 'Иван'];

test.each([
  [CYRILLIC_ANNIE, 'Annie is taken'],
  ['\u0430NNIE', 'Annie is taken'],
  ['Ａｎｎｉｅ', 'Annie is taken'],
  ['Annie\u2800', 'Annie is taken'],
  ['Zoe', 'looks the same'],
  ['\u0412ob \u00a0Lee', 'Bob Lee is taken'],
  ['B0b Lee', 'Bob Lee is taken'],
  ['1an', 'Ian is taken'],
  ['\u0406an', 'Ian is taken'],
  ['Ивaн', 'Иван is taken'],
  ['\u2800', 'can be seen'],
  ['\u2800\u0301 \u3164', 'can be seen'],
  ['C\u043emputer (hard)', 'kept for the computer'],
  ['Computer (hard', 'kept for the computer'],
  ['Cornputer', 'kept for the computer'],
  ['CPU (hard)', 'kept for the computer'],
  ['Guest 4821', 'kept for guests'],
  ['Gu\u0435st lO0l', 'kept for guests'],
  ['Deep Drop (bot)', 'kept for bots'],
  ['Deep Drop (B\u041eT)', 'kept for bots'],
])('%j is refused as a new name: %s', (name, reason) => expect(checkNewName(name, IN_USE).reason).toContain(reason));

test.each([
  'Lan',
  'lan',
  'Arnie',
  'Lñaki B.',
  'Пётр',
  '小明',
  'अनिल',
  'Anníe',
  'Anne',
  'Abbot',
  'Guesto',
  'CPU',
  '👨‍👩‍👧',
  'ANNIE',
  'Иван',
])('%s is fine', (name) => expect(checkNewName(name, IN_USE)).toEqual({ok: true, value: name}));

function leagueOf(...names) {
  const league = openLeague(freshFolder());
  league.players.rememberNames(names);
  return league;
}

test('--player refuses a look-alike of a member, or of the other seat', async () => {
  const refused = {status: 2, stderr: expect.stringContaining('Annie is taken')};
  const home = leagueOf('Annie').folder;
  expect(builtTuckshop(['connect4', '--player', CYRILLIC_ANNIE, '--player', 'Bob'], {home})).toMatchObject(refused);
  expect(await tuckshop(['connect4', '--player', 'Annie', '--player', CYRILLIC_ANNIE])).toMatchObject(refused);
});

test.each([
  ['connect4', '1\n'],
  ['tournament', '1\n1\n'],
])('plain %s asks again', async (command, menus) => {
  const {stdout} = await tuckshop([command], {input: `${menus}Annie\n${CYRILLIC_ANNIE}\n`});
  expect(stdout).toMatch(/Annie is taken.*\nName of player 2/);
});

test('the full-screen set-up says why', async () => {
  const screen = await openApp(localSession(leagueOf('Annie')));
  await screen.press('1', 'enter', 'enter', ...CYRILLIC_ANNIE, 'enter');
  expect(screen.text()).toContain('Annie is taken');
});

test('a key cannot claim a look-alike, nor a player be renamed to one, unless it is of their own name', () => {
  const league = leagueOf('Annie', 'Bob');
  expect(league.claimName(CYRILLIC_ANNIE, FINGERPRINT).reason).toContain('Annie is taken');
  expect(league.rename('Bob', CYRILLIC_ANNIE).reason).toContain('Annie is taken');
  expect(league.rename('Annie', CYRILLIC_ANNIE).ok).toBe(true);
});

test('look-alikes that were stored earlier still import, play and merge', async () => {
  const home = freshFolder();
  const games = [win('Annie', CYRILLIC_ANNIE), win('CPU (hard)', '\u2800')];
  writeFileSync(join(home, 'export.json'), JSON.stringify(games));
  expect(await tuckshop(['import', join(home, 'export.json')], {home})).toMatchObject({status: 0});
  const seats = ['--player', CYRILLIC_ANNIE, '--player', 'CPU (hard)'];
  expect((await tuckshop(['connect4', ...seats], {home, input: '1\n2\n1\n2\n1\n2\n1\n'})).stdout).toContain(
    'nnie wins',
  );
  expect(openLeague(home).rename(CYRILLIC_ANNIE, 'Annie').ok).toBe(true);
});
