import fc from 'fast-check';
import {expect, test} from 'vitest';
import {clamp} from '../../../../source/core/lists.ts';
import {Engine, loadSolver} from '../../../../source/games/connect4/solver/engine.ts';
import {after, isLost, openColumns, positionOf} from '../../../../source/games/connect4/solver/position.ts';
import {anyScore, exactly, isExact} from '../../../../source/games/connect4/solver/scores.ts';
import {boardOf, naiveScore, quietBoard, quietBoards} from './positions.ts';

const engineWith = async (tableMegabytes) => new Engine(await loadSolver({threads: 1, tableMegabytes}));
const engine = await engineWith(4);
const scoreOf = (position, using = engine) => using.narrow(position, anyScore(position)).lower;

test('the score agrees with a naive search, on both boards and in any window', () => {
  fc.assert(
    fc.property(
      quietBoards(0, 13),
      fc.integer({min: -6, max: 5}),
      fc.integer({min: 1, max: 4}),
      (board, lower, width) => {
        const score = naiveScore(board);
        const window = {lower, upper: lower + width};
        expect(engine.narrow(positionOf(board), window)).toEqual(exactly(clamp(score, lower, window.upper)));
        expect(scoreOf(positionOf(board))).toBe(score);
      },
    ),
    {numRuns: 150},
  );
});

test('too deep for a naive search, a position still scores what its best move does, whatever the table holds', async () => {
  const cramped = await engineWith(1 / 16);
  fc.assert(
    fc.property(quietBoards(14, 26), (board) => {
      const position = positionOf(board);
      const scores = openColumns(position).map((column) => 0 - scoreOf(after(position, column), cramped));
      expect(scoreOf(position)).toBe(Math.max(...scores));
    }),
    {numRuns: 120},
  );
});

test('a position and its mirror image score the same', async () => {
  const other = await engineWith(1);
  const mirrored = (moves) => Array.from(moves, (column) => 8 - column).join('');
  for (const moves of ['44444433555', '4443335552']) {
    expect(scoreOf(positionOf(boardOf(mirrored(moves), '7x6')), other)).toBe(
      scoreOf(positionOf(boardOf(moves, '7x6'))),
    );
  }
});

test.each([
  ['a win at once', '7x7', '112233', 22],
  ['a win in two', '7x7', '4455', 22],
  ['a loss to the next move', '7x7', '44553', -22],
  ['a win at once on the smaller board', '7x6', '112233', 18],
  ['a win with the very last cell', '7x7', '754234121143724313162126666166525533235455474777', 1],
])('%s has the score that the formula gives', (_, size, moves, score) => {
  expect(scoreOf(positionOf(boardOf(moves, size)))).toBe(score);
});

test('a search that runs out of nodes gives bounds from which it can carry on', async () => {
  const position = positionOf(quietBoard('7x7', 31, 1));
  const fresh = await engineWith(1);
  let bounds = fresh.narrow(position, anyScore(position), 50);
  expect(isExact(bounds)).toBe(false);
  expect(fresh.nodes).toBe(50);
  while (!isExact(bounds)) bounds = fresh.narrow(position, bounds, 2000);
  expect(bounds.lower).toBe(scoreOf(position));
});

test('a position is lost exactly when the rules say that its last move won', () => {
  for (const moves of ['7171717', '1122334', '257563244457674', '111142315121']) {
    expect(isLost(positionOf(boardOf(moves)))).toBe(true);
    expect(isLost(positionOf(boardOf(moves.slice(0, -1))))).toBe(false);
  }
});
