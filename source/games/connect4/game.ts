import {count} from '../../core/text.ts';
import type {Game} from '../game.ts';
import {ALL_COLUMNS, type Board, type Connect4Options, connect4Rules, isSize} from './rules.ts';

export const connect4: Game<Connect4Options, Board> = {
  id: 'connect4',
  title: 'Connect 4',
  tagline: 'Drop counters. Four in a line wins.',
  howToPlay: () => [
    'Take turns to drop a counter into a column. It falls to the lowest empty cell.',
    'Four or more of your counters in a straight line wins: across, up or on either diagonal. A full board with no line is a draw.',
    'The middle column is part of the most lines. To win by force, make two threats at once.',
  ],
  levels: {
    easy: 'Drops its counters at random.',
    medium: 'Looks a few moves ahead.',
    hard: 'Strong, but it can be beaten.',
    perfect: 'Has solved the game. Never slips.',
  },
  levelRatings: {easy: 700, medium: 1500, hard: 2080, perfect: 2660},
  rules: connect4Rules,
  hasReasons: true,
  controls: () => ({moves: ALL_COLUMNS, start: 4, noun: 'column', verb: 'drop', playKeys: ['space', 'down']}),
  choices: [
    {
      id: 'size',
      label: 'Board',
      values: [
        {value: '7x7', label: '7x7', about: () => ['7 columns and 7 rows.', 'With perfect play it is a draw.']},
        {value: '7x6', label: '7x6', about: () => ['The shop-bought board.', 'With perfect play the starter wins.']},
      ],
    },
  ],
  optionsFor: ({size}) => ({size: isSize(size) ? size : '7x7'}),
  chosenIn: ({size}) => ({size}),
  describe: (board) => `${board.size}, ${count(board.moves.length, 'move')}`,
  feats(board) {
    const seat = connect4Rules.outcome(board)?.winner;
    if (seat === undefined) return [];
    const figure = count(board.moves.length, 'move');
    return [
      {title: 'Quickest win', seat, merit: -board.moves.length, figure},
      {title: 'Longest win', seat, merit: board.moves.length, figure},
    ];
  },
  loadAnalyser: async () => (await import('./analysis/analyser.ts')).analyser,
  loadBotSupport: async () => (await import('./bots.ts')).botSupport,
  loadCoach: async () => (await import('./coach/coach.ts')).coach,
  loadLessons: async () => (await import('./lessons/lessons.ts')).lessons,
  loadNarrator: async () => (await import('./narrator.ts')).narrator,
  loadOracle: async () => (await import('./oracle.ts')).oracle,
  loadPuzzles: async () => (await import('./puzzles/puzzles.ts')).puzzles,
  loadScene: async () => (await import('./screens/scene.tsx')).scene,
};
