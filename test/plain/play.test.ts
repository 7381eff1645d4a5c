import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';
import {tuckshopInPty} from '../support/pty.ts';

const TWO = ['--player', 'A', '--player', 'B'];
const lines = (answers) => `${[...answers].join('\n')}\n`;
const json = async (home, ...args) => JSON.parse((await tuckshop([...args, '--json'], {home})).stdout);

test('a piped game reads like a typed one, and is in the league afterwards', async () => {
  const {stdout, status, home} = await tuckshop(['connect4', ...TWO], {input: lines('4455667')});
  expect(stdout).toContain('A (X), choose a column (1-7): 7\nA drops in column 7, row 1.');
  expect(stdout).toContain('. . . O O O .\n. . . X X X X\n1 2 3 4 5 6 7\n');
  expect(stdout).toMatch(/A wins!\n[\s\S]*Would you like to play another round\? \(Y\/N\): \nGoodbye\.\n$/);
  expect(stdout).toMatch(/^[ -~\n]*$/);
  expect(status).toBe(0);
  expect((await json(home, 'league', 'connect4'))[0]).toMatchObject({rank: 1, name: 'A', won: 1, points: 3});
  expect(await json(home, 'history')).toMatchObject([
    {options: {size: '7x7'}, moves: [4, 4, 5, 5, 6, 6, 7], winner: 'A'},
  ]);
});

test('a bad move gets one line, and the same player again', async () => {
  const bad = ['0', '8', '-1', '4.5', 'x', '', '\x1b[2J'];
  const said = (await tuckshop(['connect4', ...TWO], {input: lines(bad)})).stdout
    .split('1 2 3 4 5 6 7\n')[1]
    .split('\n');
  for (const index of bad.keys()) {
    expect(said[2 * index]).toMatch(/^A \(X\), choose a column \(1-7\): [ -~]*$/);
    expect(said[2 * index + 1]).toMatch(/^[ -~]+ from 1 to 7\.$/);
  }
});

test('spaces, CRLF, a byte-order mark and capitals make no difference, and a rematch swaps who starts', async () => {
  const {home} = await tuckshop(['connect4', ...TWO, '--size', '7x6'], {
    input: '\uFEFF 4 \r\nRESIGN\r\nYes\r\nResign\r\nNO\r\n',
  });
  expect(await json(home, 'history')).toMatchObject([
    {players: ['B', 'A'], winner: 'A', options: {size: '7x6'}},
    {players: ['A', 'B'], winner: 'A', moves: [4], ending: 'resigned'},
  ]);
});

test.each(['', 'quit\n'])('a game left with %j waits under Continue', async (ending) => {
  const {home, status} = await tuckshop(['connect4', ...TWO], {input: lines('445') + ending});
  expect([status, await json(home, 'history')]).toEqual([0, []]);
  expect((await tuckshop([], {home, input: lines('45667')})).stdout).toContain('A wins!');
});

test("the game's own menu is Play, View League Table and Quit, and Play asks for both names", async () => {
  const {stdout} = await tuckshop(['connect4'], {
    input: lines(['9', '1', 'Ann', 'ann', 'Bob', 'resign', 'n', '2', '3']),
  });
  expect(stdout).toContain('1 Play Connect 4\n2 View League Table\n3 Quit\n');
  expect(stdout).toContain('There is no choice 9.');
  expect(stdout).toContain('Name of player 2: ann\nNobody plays against themselves');
  expect(stdout).toMatch(/1 +Bob[\s\S]*2 +Ann[\s\S]*Goodbye/);
});

test('a whole cricket series asks only for picks, and echoes none', async () => {
  const {stdout, home} = await tuckshop(['cricket', ...TWO], {input: lines(['6', '1', 'stats', ...'11'.repeat(18)])});
  expect(stdout).not.toMatch(/\(1-6\): \d/);
  expect(stdout).toContain('Leaderboard');
  const [{matches, moves}] = await json(home, 'history');
  expect(matches.map(({innings}) => innings.map(({runs}) => runs))).toEqual([
    [6, 0],
    [0, 0],
    [0, 0],
  ]);
  expect(moves.slice(0, 2)).toEqual([6, 1]);
});

test("--seed repeats the tosses and the computer's picks", async () => {
  const series = async (seed) =>
    (
      await tuckshop(['cricket', '--player', 'A', '--player', 'computer:easy', '--seed', seed], {
        input: lines('4'.repeat(30)),
      })
    ).stdout;
  expect(await series('1')).toBe(await series('1'));
  expect(await series('1')).not.toBe(await series('2'));
});

test('at a terminal a secret pick is not shown as it is typed, and Ctrl+C keeps the game', async () => {
  const game = tuckshopInPty(['cricket', ...TWO, '--plain']);
  await game.shows('you are batting');
  game.press('5', 'backspace', '6', 'enter');
  await game.shows('you are bowling');
  expect(game.text()).not.toMatch(/\(1-6\): *\d/);
  game.press('ctrl+c');
  expect(await game.exited).toMatchObject({exitCode: 130});
  expect((await tuckshop(['continue'], {home: game.home, input: '1\n'})).stdout).toMatch(/batted 6, \w bowled 1/);
});

test('a tournament can be played line by line', async () => {
  const input = lines(['3', '1', 'Ann', 'ann', 'Bob', '', 'resign']);
  expect((await tuckshop(['tournament'], {input})).stdout).toMatch(
    /ann is already in[\s\S]*Adding Game round robin: won by Bob/,
  );
});

test('a tournament at the keyboard can be stepped out of, thinned out and abandoned', async () => {
  const begin = ['tournaments', '3', '1', 'Ann', 'Bob', 'Cy', '', 'back'];
  const input = lines([...begin, 'tournaments', 'take out 1', 'Ann', 'y', 'tournaments', '1', 'back']);
  const {stdout, home} = await tuckshop([], {input});
  expect(stdout).toContain('Ann, 0 points from 0, left');
  const again = await tuckshop([], {home, input: lines(['tournaments', 'abandon 1', 'y', 'tournaments'])});
  expect(again.stdout.match(/Carry on with/g)).toHaveLength(1);
});

test('with --seed the computer that reads you picks the same however much history there is', async () => {
  const args = ['cricket', '--player', 'A', '--player', 'computer:hard', '--seed', '5'];
  const {home} = await tuckshop(args, {input: lines('3'.repeat(150))});
  await tuckshop(args, {home, input: lines('3'.repeat(150))});
  const [second, first] = await json(home, 'history');
  expect(second.moves).toEqual(first.moves);
});

test('settings can be changed line by line', async () => {
  const {home} = await tuckshop([], {input: lines('64')});
  expect((await tuckshop([], {home, input: lines('6')})).stdout).toContain('4 Bell: on');
});

test('the commands of a result work at the offer of another round', async () => {
  const {stdout} = await tuckshop(['connect4', '--player', 'Ann', '--player', 'Bob'], {
    input: '4\nresign\nleague\nn\n',
  });
  expect(stdout).toMatch(/\(Y\/N\): league\nLeague Table: Connect 4[\s\S]*\(Y\/N\): n\nGoodbye/);
});

test('after a game, help lists the words at a terminal, and is refused in a pipe as it always was', async () => {
  const app = tuckshopInPty(['connect4', '--plain', ...TWO]);
  await app.shows('choose a column');
  app.press(...[...'4455667'].flatMap((column) => [column, 'enter']), ...'help', 'enter');
  await app.shows('Enter Y or N, or review, league');
  const {stdout} = await tuckshop(['connect4', ...TWO], {input: lines([...'4455667', 'help'])});
  expect(stdout).toContain('"help" is not an answer.');
});
