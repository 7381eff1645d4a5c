import type {Reason} from '../../explanation.ts';
import type {Theme} from '../../teaching.ts';

/** Each idea is the advice after a moment of that kind, and after a puzzle on it. */
export const THEMES: Readonly<Record<Reason, Theme>> = {
  'missed-win': {title: 'Make four', idea: 'Before anything else, check whether you can make four.'},
  'missed-block': {title: 'Block', idea: 'After each of their moves, check whether they can make four.'},
  'under-threat': {
    title: 'Look above',
    idea: 'Before you drop a counter, picture one of theirs on top of it, and what that would make.',
  },
  'allowed-double': {
    title: 'Stop a double threat',
    idea: 'Ask where they could make two threats with one move, and stop it first.',
  },
  'missed-double': {title: 'Double threat', idea: 'Look for one move that makes two threats. Only one can be blocked.'},
  'allowed-forcing': {
    title: 'Stop forcing moves',
    idea: 'If they can make three, picture your block, and then their next move.',
  },
  'missed-forcing': {
    title: 'Forcing moves',
    idea: 'If you can make three, picture their block, and then your next move.',
  },
  'spent-threat': {title: 'Keep your threat', idea: 'Do not play under your own winning cell. Make them do it.'},
  zugzwang: {
    title: 'Zugzwang',
    idea: 'Three in a line counts even when its fourth cell is too high to reach. Make yours, and stop theirs.',
  },
  deep: {title: 'Quiet move', idea: 'Watch for a move that gets two double threats ready at once.'},
};
