import {range} from '../../core/lists.ts';
import type {Reason} from '../explanation.ts';
import type {BotSupport} from '../programs.ts';
import {type Board, type Connect4Options, ROWS} from './rules.ts';

const MISTAKES: Readonly<Record<Exclude<Reason, 'deep'>, string>> = {
  'missed-win': 'did not make four when it could',
  'missed-block': 'did not block a four',
  'under-threat': "played under the opponent's winning cell",
  'allowed-double': 'allowed a double threat',
  'missed-double': 'missed a double threat of its own',
  'allowed-forcing': 'allowed a run of forcing moves',
  'missed-forcing': 'missed a run of forcing moves',
  'spent-threat': 'wasted a threat',
  zugzwang: 'allowed or missed a win by waiting',
};

export const botSupport: BotSupport<Connect4Options, Board> = {
  view: ({size, stacks}) => ({
    grid: range(1, ROWS[size]).map((fromTop) => stacks.map((stack) => stack[ROWS[size] - fromTop] ?? null)),
  }),

  // A `deep` mistake has no pattern that a bot could be taught to see.
  mistakeIn: ({reason}) => (reason && reason !== 'deep' ? MISTAKES[reason] : undefined),
};
