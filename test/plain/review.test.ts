import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';
import {tuckshopInPty} from '../support/pty.ts';

const {home} = await tuckshop(['connect4', '--size', '7x6', '--player', 'Ann', '--player', 'Bob'], {
  input: [...'4455326'].join('\n'),
});

test('at a terminal a review asks before it tells, and the win can be defended against', async () => {
  const app = tuckshopInPty(['review', 'last', '--plain'], {home, rows: 120});
  await app.shows('Can you find a better move?');
  expect(app.text()).toContain('. . . X X . .  row 1');
  expect(app.text()).not.toContain('Better');
  app.press(...'help', 'enter');
  await app.shows('A plan is one move and then a rule.');
  await app.shows('summary: sums up the game.');
  expect(app.text()).not.toContain('numbered counters');
  app.press('1', 'enter');
  await app.shows('That move is taken back.');
  app.press(...'why', 'enter');
  await app.shows('What could follow: Ann played column 3.');
  app.press(...'defend', 'enter', '2', 'enter');
  await app.shows('Coach made four along the bottom row.');
  app.press('n', 'enter', ...'next', 'enter');
  await app.shows('One thing for Bob to do next time');
});

test('a pipe is asked nothing, and gets every move and each moment', async () => {
  const {stdout} = await tuckshop(['review', 'last'], {home});
  expect(stdout).toMatch(/\n4\. Bob plays 5: \w+\. Ann can now play column 3[\s\S]*\nMove 4 decided it\./);
  expect(stdout).toMatch(/Bob, move 4: Allowed a double threat\.[\s\S]*\. ! \. X X ! \. {2}row 1/);
});

test('an Adding Game review says where to count from, repeats the total after a wrong try, and has a lesson', async () => {
  const moves = [3, 10, 12, 3, 12, 3, 12, 3, 12, 3, 12, 3, 12, 3];
  const played = await tuckshop(['adding', '--player', 'Ann', '--player', 'Bob'], {input: `${moves.join('\n')}\n`});
  const app = tuckshopInPty(['review', 'last', '--plain'], {home: played.home, columns: 200, rows: 80});
  await app.shows('86-88 is safe, and so is every 15 below that.');
  app.press(...'number 4', 'enter');
  await app.shows(/Try again\.\s+The total is 0/);
  app.press(...'why', 'enter', ...'lesson', 'enter');
  await app.shows('Safe totals: be first past 100.');
});

test('a cricket game of two balls is given no accuracy, and no account of luck', async () => {
  const words = 'cricket --overs 1 --wickets 1 --matches 1 --player Ann --player Bob'.split(' ');
  const {stdout} = await tuckshop(['review', 'last'], await tuckshop(words, {input: '3\n3\n4\n4\n'}));
  expect(stdout).toContain('Ann: No single pick was a mistake.');
  expect(stdout).not.toMatch(/accurate|Luck/);
});
