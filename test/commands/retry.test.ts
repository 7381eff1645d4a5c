import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';
import {tuckshopInPty} from '../support/pty.ts';

/** At move 3 the total is 17, and only 11 wins. */
const afterABlunder = async () =>
  (await tuckshop(['adding', '--player', 'A', '--player', 'B'], {input: '12\n5\n3\nresign\n'})).home;

test('in a pipe every move stands, right or wrong, and the game is kept as practice', async () => {
  const home = await afterABlunder();
  const {stdout} = await tuckshop(['retry', 'last', '3'], {home, input: '4\nresign\n'});
  expect(stdout).toMatch(/^Adding Game: A against Computer \(perfect\)\.\nEnter a number \(3-12\), or hint, undo/);
  const [game] = JSON.parse((await tuckshop(['history', '--json'], {home})).stdout);
  expect(game).toMatchObject({moves: [12, 5, 4, expect.any(Number)], ending: 'resigned', rated: false});
});

test('at a terminal a wrong move is refuted and taken back, and a right one is played on from', async () => {
  const app = tuckshopInPty(['retry', 'last', '3', '--plain'], {home: await afterABlunder(), rows: 60});
  await app.shows('find a better move');
  app.press('4', 'enter');
  await app.shows('That lets Coach win');
  await app.shows('Back to before that move');
  app.press('1', '1', 'enter');
  await app.shows('Adding Game: A against Computer (perfect).');
  await app.shows('The total is 28');
});
