import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';
import {tuckshopInPty} from '../support/pty.ts';

const TWO = ['--player', 'Ann', '--player', 'Bob'];
const lines = (...answers) => `${answers.join('\n')}\n`;
const GRID = /1 2 3 4 5 6 7/;

test('brief says only the move, is kept, and the position is told in words on request', async () => {
  const {home} = await tuckshop([], {input: lines('settings', 'brief', 'back', 'quit')});
  const input = lines(4, 4, 5, 'board', 'column 4', 'column 9', 'moves', 'time', 'brief', 1);
  const [brief, full] = (await tuckshop(['connect4', ...TWO], {home, input})).stdout.split('Brief is off.');
  expect(brief).not.toMatch(GRID);
  expect(brief).toContain('Ann drops in column 5, row 1.\nBob (O), choose');
  expect(brief).toContain('Column 4, from the bottom: Ann, Bob.\nColumn 5, from the bottom: Ann.\nThe other columns');
  expect(brief).toContain('column 4\nColumn 4, from the bottom: Ann, Bob.\nBob (O)');
  expect(brief).toContain('There is no column 9.');
  expect(brief).toContain('2. Bob drops in column 4, row 2.\n3. Ann drops');
  expect(brief).toContain('No clock is running.');
  expect(full).toMatch(GRID);
});

test('a menu that comes round again is only read out when asked for, or when it has changed', async () => {
  const input = lines('settings', 'brief', 'back', 4, 'menu', 1, 1, 'Ann', 'Bob', 'resign', 'n', 3, 'quit');
  const {stdout} = await tuckshop([], {input});
  expect(stdout.match(/^9 Quit$/gm)).toHaveLength(2);
  expect(stdout.match(/^3 Quit$/gm)).toHaveLength(1);
  expect(stdout).toContain('To hear the choices again, enter menu.\nEnter your choice (1-19): ');
});

test('profiles, records, honours and reviews are reached by name from the home menu', async () => {
  const {home} = await tuckshop(['connect4', ...TWO], {input: lines(...'4455667')});
  await tuckshop(['tournament'], {home, input: lines(3, 2, 'Ann', 'Bob', '', 12, 'resign')});
  const input = lines('profile', 'nobody', 'ann', 'records', 'honours', 'review', 'replay 2', 'review', 1);
  const {stdout} = await tuckshop([], {home, input});
  expect(stdout).toContain('There is no player called "nobody".');
  expect(stdout).toMatch(/Overall: place 1 of 2, 6 points; won 2, drew 0, lost 0[\s\S]*Against Bob: won 2/);
  expect(stdout).toMatch(/Connect 4, Quickest win: 7 moves, by Ann on \d{4}/);
  expect(stdout).toMatch(/Ann won Adding Game knockout on/);
  expect(stdout).toContain('Ann drops in column 7, row 1.');
  expect(stdout).toMatch(/1\. Ann plays 12: /);
});

test("the Adding Game's own dialogue takes review at its result", async () => {
  const {stdout} = await tuckshop(['adding'], {input: lines(1, 12, 'resign', 'review', 'n')});
  expect(stdout).toMatch(/\(Y\/N\): review\n[\s\S]* plays 12: [\s\S]*\(Y\/N\): n\nGoodbye/);
});

test('brief is offered once, and an easier level after two losses', async () => {
  const input = lines('resign', 'y', 'resign', 'easier', 'quit');
  const {stdout} = await tuckshop(['connect4', '--player', 'Ann', '--player', 'computer:3'], {input});
  expect(stdout.match(/enter brief/g)).toHaveLength(1);
  expect(stdout).toMatch(/instead, enter easier\.\n.*easier\nConnect 4: Ann against Computer \(level 2\)/);
});

test('quit leaves from a yes-or-no question at a terminal, and a script is asked again as before', async () => {
  const app = tuckshopInPty(['connect4', ...TWO, '--plain']);
  await app.shows('choose');
  app.press(...'resign', 'enter', ...'quit', 'enter');
  await app.shows('Goodbye.');
  expect(app.text()).not.toContain('is not an answer');
  const {stdout} = await tuckshop(['connect4', ...TWO], {input: lines('resign', 'quit', 'n')});
  expect(stdout).toContain('"quit" is not an answer. Enter Y or N.');
});

test('at a terminal the Adding Game gives its rules, and a loss points to the review', async () => {
  const app = tuckshopInPty(
    ['adding', '--player', 'Ann', '--player', 'computer:perfect', '--target', '14', '--plain'],
    {columns: 200, rows: 80},
  );
  await app.shows('Enter your choice');
  expect(app.text()).toContain('Whoever takes the total above 14 wins.');
  app.press('3', 'enter');
  await app.shows('Enter review to hear why.');
});
