import {cpSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openLeague} from '../../source/league/open.ts';
import {onTerminal, regular, run} from '../server/client.ts';
import {serve, serveBuilt} from '../server/host.ts';
import {tuckshop} from '../support/command.ts';
import {freshFolder} from '../support/folders.ts';
import {tuckshopInPty} from '../support/pty.ts';

const hostOf = (home) => (words) => tuckshop(['tournament', ...words.split(' ')], {home});

test('a host can enter a class list, and name a pupil by the login on their card', async () => {
  const server = await serve([]);
  const host = hostOf(server.home);
  const list = join(freshFolder(), 'class.csv');
  writeFileSync(list, 'name\nZoë O\nAnn L\n李\n');
  await tuckshop(['players', 'add', '--file', list], server);
  await host('new connect4 --title Cup');
  expect((await host(`add last --file ${list}`)).stdout).toContain('3 players');
  expect((await host('add last Ann')).stderr).toContain('Did you mean "Ann L"?');
  expect((await host('add last Zoe')).stderr).toContain('Did you mean "Zoë O"?');
  writeFileSync(list, 'name\nZoë O\nAnn L\n李\nDev\n');
  expect((await host(`add last --file ${list}`)).stderr).toContain("run: tuckshop players add 'Dev'\n");
  expect((await tuckshop(['players', 'add', '--file', list, "Al O'D"], server)).stderr).toContain(
    String.raw`Nothing was changed. To add only the new names, run: tuckshop players add 'Al O'\''D' 'Dev'`,
  );
  await tuckshop(['players', 'add', 'Dev'], server);
  expect((await host(`add last --file ${list}`)).stdout).toBe('Entered: Dev. Cup: 4 players so far.\n');
  expect((await host(`add last --file ${list}`)).stdout).toContain('There was nobody new to add.');
  await host('remove last Dev');
  expect((await host('remove last zoeo')).stdout).toMatch(/^Taken out: .+ 2 players/);
  expect((await tuckshop(['players', 'ban', 'player'], server)).stdout).toContain('Banned 李.');
  expect((await tuckshop(['players', 'passcode', 'annl'], server)).stdout).toContain('Ann L');
  expect(await tuckshop(['players', 'rename', 'zoeo', 'annl', '--yes'], server)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('annl is the login of Ann L. To merge the two players, give the name "Ann L".'),
  });
  expect((await tuckshop(['players', 'rename', 'annl', 'Ann M'], server)).stdout).toBe('Renamed Ann L to Ann M.\n');
  expect((await tuckshop(['void', '--player', 'zoeo'], server)).stdout).toContain('There are no such games');
  expect((await tuckshop(['players', 'erase', 'zoeo', '--yes'], server)).stdout).toContain('Erased Zoë O.');
});

test('the host runs a Swiss with a no-show, a pause and a crash, and every export has its table', async () => {
  const first = await serveBuilt(['--web', '0', '--tournaments', 'host']);
  const host = hostOf(first.home);
  const [ann, bob] = ['Ann', 'Bob', '=Cy'].map((name) => regular(first, name));
  const opened = (await host('new connect4 --title Cup --rounds 2 --size 7x6')).stdout;
  const id = /^(\w+)\n$/.exec(opened)[1];
  expect(await host(`add ${id} Ann Nobody`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no player called Nobody.*\nNobody was added/),
  });
  await host(`add ${id} ann =Cy Bob`);
  expect((await host('start last')).stdout).toBe('Cup: 3 players, round 1 of 2. Waiting for Ann, =Cy.\n');
  await host(`pause ${id}`);
  await host(`remove ${id} =Cy`);
  expect((await run(first, ann, '--plain', 'tournaments\nnew\n')).stdout).toContain('Only the host opens');

  await first.stop('SIGKILL');
  expect(JSON.parse((await host('list --json')).stdout)).toEqual([{id, title: 'Cup', kind: 'swiss', state: 'paused'}]);
  expect(await host(`resume ${id}`)).toMatchObject({status: 1, stderr: expect.stringContaining('No server')});
  const wall = tuckshopInPty(['tournament', 'watch', id], {home: first.home});
  await wall.shows('The server is not running.');
  const server = await serve(['--web', '0'], first.home);
  await host(`resume ${id}`);
  expect((await tuckshop(['status'], {home: server.home})).stdout).toContain(
    `${id}, Cup: 3 players, round 2 of 2. Waiting for Ann, Bob.`,
  );
  const projector = await onTerminal(server, {name: 'wall'}, `tournament watch ${id}`);
  await Promise.all([projector, wall].map((screen) => screen.shows('Waiting for Ann, Bob.')));
  await tuckshop(['announce', 'Five minutes left'], {home: server.home});
  await projector.shows('Host: Five minutes left');
  const [annsScreen, bobsScreen] = await Promise.all([ann, bob].map((who) => onTerminal(server, who)));
  await Promise.all([annsScreen.shows('resign'), bobsScreen.shows('resign')]);
  bobsScreen.press('r', 'y');
  await projector.shows('wins with 6 points');

  const shown = JSON.parse((await run(server, ann, `tournament show ${id} --json`)).stdout);
  expect(shown).toMatchObject({
    state: 'finished',
    rounds: [
      [
        {players: ['Ann', '=Cy'], winner: 'Ann', game: null},
        {players: ['Bob', null], winner: 'Bob', game: null},
      ],
      [{winner: 'Ann', game: expect.any(String)}],
    ],
    table: [{rank: 1, name: 'Ann', points: 6, left: false}, {name: 'Bob'}, {name: '=Cy', left: true}],
  });
  expect((await host(`show ${id} --csv`)).stdout.split('\r\n')).toEqual([
    '\uFEFFrank,name,played,won,drawn,lost,points,buchholz,headToHead,left',
    '1,Ann,2,2,0,0,6,9,0,false',
    '2,Bob,2,1,0,1,3,9,0,false',
    "3,'=Cy,1,0,0,1,0,0,0,true",
    '',
  ]);
  const page = (path) => fetch(`http://127.0.0.1:${server.webPort}/tournament/${path}`);
  expect(await (await page('last')).text()).toContain('wins with 6 points');
  expect((await page('nothing')).status).toBe(404);
  expect((await run(server, ann, `tournament delete ${id}`)).status).toBe(2);

  await host(`rename ${id} Spring Cup`);
  expect(server.league().honours.all()).toMatchObject([{title: 'Spring Cup', winner: 'Ann'}]);
  await host(`delete ${id}`);
  expect([server.league().honours.all(), server.league().games.count(), (await host('list --json')).stdout]).toEqual([
    [],
    1,
    '[]\n',
  ]);
});

test('with no server, the host can rename and delete what an earlier release finished, and erase who played', async () => {
  const home = freshFolder();
  cpSync(new URL('../fixtures/format-2-tournaments', import.meta.url), home, {recursive: true});
  const host = hostOf(home);
  const [running, night, autumn] = JSON.parse((await host('list --json')).stdout).map(({id}) => id);
  await host(`rename ${autumn} Polite`);
  await host(`delete ${night}`);
  expect(openLeague(home).honours.all()).toMatchObject([{title: 'Polite'}]);
  await tuckshop(['players', 'erase', 'Ann', '--yes'], {home});
  for (const id of [running, autumn])
    expect((await host(`show ${id}`)).stdout).toContain('Round 1: Former player 1 beat Cy;');
});

test.each([
  ['new connect4 --rounds 16', 2, 'from 1 to 15 rounds'],
  ['new connect4 --kind knockout --rounds 3', 2, 'only for a Swiss'],
  ['new adding --size 7x6', 2, 'does not apply'],
  ['new connect4 --title ---', 2, 'a letter or a digit'],
  ['lst', 2, 'Did you mean list?'],
  ['show abc', 1, 'There is no tournament "abc"'],
])('tournament %s says what is wrong', async (words, status, message) => {
  expect(await hostOf(freshFolder())(words)).toMatchObject({status, stderr: expect.stringContaining(message)});
});
