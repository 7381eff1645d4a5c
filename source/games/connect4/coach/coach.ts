import {pickOne} from '../../../core/random.ts';
import type {Coach} from '../../coach.ts';
import {type Board, type Connect4Options, connect4Rules, seatOfMove} from '../rules.ts';
import {byInstinct, sensibleColumns} from './instinct.ts';

export const coach: Coach<Connect4Options, Board> = {
  choose: async (board, _seat, level, {random}) =>
    level === 'easy'
      ? pickOne(connect4Rules.legalMoves(board), random)
      : byInstinct(board, sensibleColumns(board), random),

  hint: async (board, _seat, {random}) => ({
    move: byInstinct(board, sensibleColumns(board), random),
    reason: 'looks safe',
    proved: false,
  }),

  async *review(_options, moves) {
    for (const [index, move] of moves.entries()) {
      yield {index, seat: seatOfMove(index), move, grade: 'unproved', comment: 'Not proved.'};
    }
  },
};
