import {expect, test} from 'vitest';
import {pickOne, seededRandom} from '../../../../source/core/random.ts';
import {analyser} from '../../../../source/games/connect4/coach/analyser.ts';
import {played, connect4Rules as rules} from '../../../../source/games/connect4/rules.ts';

const boardAfter = (moves, size = '7x6') => played(rules.start({size}), ...[...moves].map(Number));

/** By trying everything: the moves to the end, negative for a loss, and 0 for a draw. */
function endAfter(board, move) {
  const next = played(board, move);
  const outcome = rules.outcome(next);
  if (outcome) return outcome.winner === undefined ? 0 : 1;
  const merit = (end) => Math.sign(end) * 100 - end;
  const [reply] = rules
    .legalMoves(next)
    .map((each) => endAfter(next, each))
    .sort((one, other) => merit(other) - merit(one));
  return reply === 0 ? 0 : -(reply + Math.sign(reply));
}

function lateBoard(size, empties, random) {
  let board = rules.start({size});
  while (board.moves.length < 7 * Number(size.at(-1)) - empties) {
    const quiet = rules.legalMoves(board).filter((move) => !rules.outcome(played(board, move)));
    board = quiet.length > 0 ? played(board, pickOne(quiet, random)) : rules.start({size});
  }
  return board;
}

test.each(['7x6', '7x7'])('on %s every result and count is what trying everything gives', async (size) => {
  const random = seededRandom(1);
  const seen = new Set();
  for (let round = 0; round < 48; round++) {
    const board = lateBoard(size, 1 + (round % 8), random);
    const found = [];
    await analyser.prove(board, (each) => found.unshift(each), new AbortController().signal);
    for (const move of rules.legalMoves(board)) {
      const end = endAfter(board, move);
      const result = ['loss', 'draw', 'win'][Math.sign(end) + 1];
      const within = end === 0 ? undefined : Math.ceil(Math.abs(end) / 2);
      expect(found.find((each) => each.move === move)).toEqual({move, result, within});
      seen.add(result);
    }
  }
  expect(seen.size).toBe(3);
});

test('threats are told apart by whether they can be played yet', () => {
  expect(analyser.notes(boardAfter('44556'), ['Ann', 'Bob'])).toEqual(['Ann threatens four in columns 3 and 7.']);
  expect(analyser.notes(boardAfter('112244'), ['Ann', 'Bob'])).toEqual([
    'Ann can make four in column 3.',
    'Bob is waiting for column 3, row 2.',
  ]);
});

test.each([
  ['a later position', '12345', true],
  ['the same counters in another order', '321', true],
  ['its mirror image', '765', true],
  ['an earlier position', '12', false],
  ['another opening', '444', false],
])('whether %s helps with the unfinished game 123', (_, moves, helps) => {
  expect(analyser.helpsWith(boardAfter(moves), boardAfter('123'))).toBe(helps);
});
