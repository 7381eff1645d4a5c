import fc from 'fast-check';
import {expect, test} from 'vitest';
import {connect4Rules as rules} from '../../../source/games/connect4/rules.ts';
import {replay} from '../../../source/games/rules.ts';

const after = (moves, size = '7x7') => replay(rules, {size}, [...moves].map(Number)).value.final;

test.each([
  ['across the bottom row', '1122334', 0, 4],
  ['with the last cell', '7542341211437243131621266661665255332354554747777', 0, 4],
  ['up the last column', '7171717', 0, 4],
  ['on a falling diagonal that ends in the last column', '257563244457674', 0, 4],
  ['up to the top row', '111142315121', 1, 4],
  ['in the top row', '6237666574764423246734161271222747413311133', 0, 4],
  ['of five, once', '613646275', 0, 5],
  ['crossing another, once', '544516574547647746', 1, 7],
])('a line %s wins', (_, moves, winner, lit) => {
  expect(rules.outcome(after(moves.slice(0, -1)))).toBeUndefined();
  expect(rules.outcome(after(moves))).toEqual({winner});
  expect(after(moves).winningCells).toHaveLength(lit);
});

test('a full board with no line is a draw', () => {
  const board = after('3246716655456311171127554155627672622442443337733');
  expect(rules.outcome(board)).toEqual({});
  expect(rules.waitingFor(board)).toEqual([]);
});

test.each([
  ['7x7', '1111111', 1],
  ['7x6', '111111', 0],
])('on %s a full column is refused, and its neighbour is not', (size, moves, seat) => {
  const board = after(moves, size);
  expect(rules.play(board, seat, 1).reason).toBe('Column 1 is full. Pick another.');
  expect(rules.play(board, seat, 2).value.stacks[1]).toEqual([seat]);
  expect(rules.legalMoves(board)).toEqual([2, 3, 4, 5, 6, 7]);
});

test.each([0, 8, -1, 4.5, Number.NaN])('column %d is not on the board', (column) => {
  expect(rules.play(after(''), 0, column).reason).toContain(`There is no column ${column}`);
});

test('nobody moves out of turn, or after the end', () => {
  expect(rules.play(after('4'), 0, 4).reason).toBe('It is not your turn.');
  expect(rules.play(after('7171717'), 1, 1).reason).toBe('The game is over.');
});

test.each([{}, null, {size: '8x8'}, {size: 'constructor'}])('%j is no board', (options) => {
  expect(rules.checkOptions(options).ok).toBe(false);
});

/** Looks at every run of four on the whole board. */
function cellsInLines(grid) {
  const found = new Set();
  for (const [cell, seat] of grid) {
    const [column, row] = cell.split(',').map(Number);
    for (const [across, up] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ]) {
      const run = [0, 1, 2, 3].map((step) => `${column + step * across},${row + step * up}`);
      if (run.every((each) => grid.get(each) === seat)) for (const each of run) found.add(each);
    }
  }
  return [...found].sort();
}

test('the rules agree with a simple referee on random games', () => {
  const attempts = fc.array(fc.integer({min: 0, max: 8}), {minLength: 90, maxLength: 90});
  fc.assert(
    fc.property(fc.constantFrom(6, 7), attempts, (rows, columns) => {
      const grid = new Map();
      let board = rules.start({size: `7x${rows}`});
      for (const column of columns) {
        const seat = grid.size % 2;
        const row = [...grid.keys()].filter((cell) => cell.startsWith(`${column},`)).length;
        const played = rules.play(board, seat, column);
        expect(played.ok).toBe(column >= 1 && column <= 7 && row < rows);
        if (!played.ok) continue;
        board = played.value;
        const lit = cellsInLines(grid.set(`${column},${row}`, seat));
        expect(board.winningCells.map((cell) => `${cell.column},${cell.row}`).sort()).toEqual(lit);
        expect(rules.outcome(board)).toEqual(lit.length > 0 ? {winner: seat} : grid.size === 7 * rows ? {} : undefined);
        if (rules.outcome(board)) break;
      }
    }),
  );
});
