import {expect, test} from 'vitest';
import {problemFrom} from '../../../../source/games/connect4/exercises/from-mistake.ts';
import {boardOf} from '../solver/positions.ts';

const MIDGAME = '243665745235455533';
const BLUNDER = {grade: 'blunder', chance: 0.2};

test.each([
  ['a missed four is a win in 1', '434343', {move: 1, reason: 'missed-win', ...BLUNDER}, {aim: 'win', turns: 1}],
  [
    'a missed double threat is a win in 2',
    '4455',
    {move: 1, reason: 'missed-double', grade: 'inaccuracy'},
    {aim: 'win', turns: 2},
  ],
  [
    'a missed block is asked even in a lost game',
    '434353',
    {move: 1, reason: 'missed-block', grade: 'inaccuracy'},
    {aim: 'guard'},
  ],
  [
    'a win that was thrown away must be kept',
    MIDGAME,
    {move: 4, reason: 'deep', grade: 'mistake', chance: 0.5},
    {aim: 'keep'},
  ],
  [
    'a draw that was thrown away must be held',
    MIDGAME,
    {move: 4, reason: 'deep', grade: 'mistake', chance: 0.2},
    {aim: 'hold'},
  ],
  [
    'nothing is asked where no move was safe',
    '44553',
    {move: 1, reason: 'missed-block', grade: 'inaccuracy'},
    undefined,
  ],
  ['nor in an opening that only a solver could judge', '44', {move: 1, reason: 'deep', ...BLUNDER}, undefined],
])('%s', (_, moves, verdict, expected) => {
  const board = boardOf(moves, '7x6');
  const problem = problemFrom(board, {seat: moves.length % 2, ...verdict});
  expect(problem).toEqual(expected && {size: '7x6', moves: board.moves, ...expected});
});
