import {expect, test} from 'vitest';
import {tuckshop} from '../support/command.ts';

const json = async (...args) => JSON.parse((await tuckshop([...args, '--json'])).stdout);

test('--json has every legal move and every threat', async () => {
  expect(await json('analyse', 'connect4', '44556')).toEqual({
    game: 'connect4',
    options: {size: '7x7'},
    moves: [4, 4, 5, 5, 6],
    toMove: 1,
    candidates: [1, 2, 3, 4, 5, 6, 7].map((move) => ({move, result: 'loss', within: 1})),
    threats: [3, 7].map((column) => ({seat: 0, column, row: 1})),
  });
});

test('the Adding Game is analysed in the format that is asked for', async () => {
  expect(await json('analyse', 'adding', '333333', '--format', 'dodge')).toMatchObject({
    options: {format: 'dodge'},
    toMove: 0,
    candidates: [
      {move: 1, result: 'loss', within: 1},
      {move: 2, result: 'win', within: 1},
      {move: 3, result: 'loss', within: 0},
    ],
    threats: [],
  });
});

test('a finished game has nobody to move', async () => {
  const won = await json('analyze', 'connect4', ...'1212121', '--size', '7x6');
  expect(won).toMatchObject({options: {size: '7x6'}, toMove: null, candidates: [], threats: []});
});

test.each([
  [['connect4', '1111111', '--size', '7x6'], 'Move 7: Column 1 is full.'],
  [['adding', '10', '7', '13'], 'Move 3: 13 is not allowed.'],
  [['adding', '--size', '7x6'], '--size does not apply to Adding Game.'],
  [['cricket'], 'Hand Cricket has secret picks'],
])('analyse %j is wrong usage', async (args, reason) => {
  expect(await tuckshop(['analyse', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('plain mode opens a finished game at a move, explains, branches and returns', async () => {
  const {home} = await tuckshop(['connect4', '--player', 'Ann', '--player', 'Bob'], {input: '4\n4\n5\n5\n6\n6\n7\n'});
  const input = ['open last 9', 'open last 6', 'why 3', '3 1', '3', 'lines', 'return', 'back'].join('\n');
  const {stdout, status} = await tuckshop(['analyse', 'connect4', '44556'], {home, input});
  const said = [
    'Column 7 loses in 1.',
    'There is no move 9. Give a move from 0 to 7.',
    'Ann can make four in column 3 or 7.',
    'Makes four and wins.',
    'Move 8: The game ended at move 7.',
    'Ann has won.',
    'From move 7 (open): 3',
    'Move 6 of 7. Moves: 445566',
    'Goodbye.',
  ];
  expect(
    said.reduce((from, line) => (from < 0 ? from : stdout.indexOf(line, from)), 0),
    stdout,
  ).toBeGreaterThan(0);
  expect(status).toBe(0);
});
