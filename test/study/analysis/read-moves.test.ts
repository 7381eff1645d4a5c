import {expect, test} from 'vitest';
import {gameWithId} from '../../../source/games/catalogue.ts';
import {readMoves} from '../../../source/study/analysis/analysis.ts';

function read(typed, id = 'connect4', options = {size: '7x6'}) {
  const game = gameWithId(id);
  const moves = readMoves(typed, game, game.rules.start(options));
  return moves.ok ? moves.value : moves.reason;
}

test.each(['4453', '4 4 5 3', '4,4,5,3', ' [4, 4, 5, 3]\r\n', '\ufeff"4";"4";"5";"3"', '４４５３', '4\t4\u00a05\n3'])(
  '%j is four moves',
  (typed) => expect(read(typed)).toEqual([4, 4, 5, 3]),
);

test.each(['', '-', '[]'])('%j is the start of the game', (typed) => expect(read(typed)).toEqual([]));

test.each([
  ['448', 'Move 3: There is no column 8.'],
  ['44x5', 'Move 3: "x" is not a whole number.'],
  ['4 4.5', 'Move 2: "4.5" is not a whole number.'],
  ['4,,5', 'Move 2: Nothing was entered.'],
  ['-4', 'Move 1: There is no column -4.'],
  ['1111111', 'Move 7: Column 1 is full.'],
  ['12121212', 'Move 8: The game ended at move 7.'],
  ['4 12 5', 'Move 2: 12 is not one move.'],
  ['4 9 x', 'Move 2: There is no column 9.'],
])('%j is refused at the first move that is wrong', (typed, reason) => expect(read(typed)).toContain(reason));
