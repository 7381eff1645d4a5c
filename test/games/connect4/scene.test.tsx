import {Box} from 'ink';
import {expect, test} from 'vitest';
import {connect4Rules} from '../../../source/games/connect4/rules.ts';
import {scene} from '../../../source/games/connect4/screens/scene.tsx';
import {replay} from '../../../source/games/rules.ts';
import {paletteFor} from '../../../source/ui/look.tsx';
import {show} from '../../support/screen.tsx';

const SMALL = {columns: 38, rows: 11};

const board = (moves, {area = SMALL, ...props} = {}) => (
  <Box width={area.columns} height={area.rows}>
    <scene.Board
      view={replay(connect4Rules, {size: '7x7'}, [...moves].map(Number)).value.final}
      names={['Ann', 'Bob']}
      {...props}
    />
  </Box>
);

const lineWith = (screen, text) =>
  screen
    .text()
    .split('\n')
    .findIndex((line) => line.includes(text));

test('the counter hovers over the column that is aimed at', async () => {
  const lines = (await show(board('', {cursor: {seat: 1, move: 6}}))).text().split('\n');
  expect(lines[1].indexOf('○')).toBe(lines.at(-1).indexOf('6'));
});

test('the sides differ in shape, and the last move is marked, with no colour at all', async () => {
  const screen = await show(board('45'), {display: {depth: 'none'}});
  expect(screen.text()).toMatch(/● {2}\[○\]/);
});

test('every counter of a winning line is lit', async () => {
  expect((await show(board('613646275'))).text().match(/\*●\*/g)).toHaveLength(5);
});

test('a winning line keeps its colour, and the other counters fade', async () => {
  const {counters, faded} = paletteFor('default', {depth: '256', background: 'dark'});
  const drawnIn = (screen, colour) =>
    screen.coloured().split(new RegExp(`38;5;${colour.match(/\((\d+)/)[1]}m(?:\x1b\\[[\\d;]+m)*●`)).length - 1;
  const screen = await show(board('613646275'));
  expect([drawnIn(screen, counters[0]), drawnIn(screen, faded[0])]).toEqual([5, 0]);
  expect(screen.coloured()).not.toContain(`38;5;${counters[1].match(/\((\d+)/)[1]}m`);
});

test('a dropped counter starts at the top and falls to its cell', async () => {
  const screen = await show(board(''), {settings: {animations: true}});
  await screen.update(board('4'));
  await expect.poll(() => lineWith(screen, '[●]')).toBe(8);
  const rowsSeen = new Set(screen.frames().map((frame) => frame.split('\n').findIndex((line) => line.includes('●'))));
  expect([...rowsSeen]).toEqual([-1, 2, 3, 4, 5, 6, 7, 8]);
});

test('a larger window gets a larger board', async () => {
  const height = async (area) => (await show(board('4', {area}))).text().trim().split('\n').length;
  expect(await height({columns: 48, rows: 19})).toBe(16);
  expect(await height({columns: 98, rows: 43})).toBe(37);
});
