import type {Reason} from '../../explanation.ts';
import type {Theme} from '../../teaching.ts';

export const THEMES: Readonly<Record<Reason, Theme>> = {
  'missed-win': {title: 'Make four', idea: 'Look for your own four before anything else.'},
  'missed-block': {title: 'Block', idea: 'A four that can be played next must be blocked now.'},
  'under-threat': {title: 'Look above', idea: 'Never play just under a cell that wins for your opponent.'},
  'allowed-double': {title: 'Stop a double threat', idea: 'Two threats must be stopped before they are made.'},
  'missed-double': {title: 'Double threat', idea: 'Make two threats at once. Only one can be blocked.'},
  'allowed-forcing': {title: 'Stop forcing moves', idea: 'Break up a run of threats before it starts.'},
  'missed-forcing': {title: 'Forcing moves', idea: 'Force one block after another, up to a double threat.'},
  'spent-threat': {title: 'Keep your threat', idea: 'Play under your own winning cell, and you lose it.'},
  zugzwang: {title: 'Zugzwang', idea: 'Leave your opponent with no safe move.'},
  deep: {title: 'Quiet move', idea: 'Some wins need a move that threatens nothing yet.'},
};
