// Other tests run commands from the source. These show that the bundle, its stand-ins and its assets do the same.
import {expect, test} from 'vitest';
import {builtTuckshop, tuckshop} from '../support/command.ts';

const TWO = ['--player', 'Ann', '--player', '小明'];

test.each([
  ['--help', ''],
  ['conect4', ''],
  ['adding --seed 5', '1\n10\n10\nresign\nN\n'],
  [`cricket ${TWO.join(' ')} --seed 1`, '6\n1\nstats\n'],
  ['puzzle --win-in 2', 'hint\n3\n'],
  ['learn', 'safe\n10\n11\n'],
  ['solve connect4', '4455\nx\n'],
  ['match adding --player computer:perfect --player computer:easy --games 4 --seed 1 --json', ''],
])('the built `tuckshop %s` says what the source says', async (line, input) => {
  const {status, stdout, stderr} = await tuckshop(line.split(' '), {input});
  expect(stdout + stderr).not.toBe('');
  expect(builtTuckshop(line.split(' '), {input})).toMatchObject({status, stdout, stderr});
});

test('a game that is piped to the built command is stored, and can be reviewed', async () => {
  const {status, stdout, home} = builtTuckshop(['connect4', ...TWO], {input: [...'4455667'].join('\n')});
  expect([status, stdout]).toEqual([0, expect.stringContaining('Ann wins!')]);
  const review = builtTuckshop(['review', 'last'], {home});
  expect(review.stdout).toContain('Move 4 decided it.');
  expect(review).toEqual(await tuckshop(['review', 'last'], {home}));
});
