import {range} from '../../core/lists.ts';
import {count} from '../../core/text/text.ts';
import type {Reason} from '../coach.ts';
import type {Game} from '../game.ts';
import {ALL_COLUMNS, type Board, type Connect4Options, connect4Rules, isSize, ROWS} from './rules.ts';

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

export const connect4: Game<Connect4Options, Board> = {
  id: 'connect4',
  title: 'Connect 4',
  tagline: 'Drop counters. Four in a line wins.',
  howToPlay: () => [
    'Take turns to drop a counter into a column. It falls to the lowest empty cell.',
    'Four or more of your counters in a straight line wins: across, up or on either diagonal. A full board with no line is a draw.',
    'The middle column is part of the most lines. To win by force, make two threats at once.',
  ],
  levels: [
    {level: 'easy', rating: 1070, about: 'Sees most fours, but often forgets to block.'},
    {level: '2', rating: 1200, about: 'Usually blocks, but sometimes sets up your four.'},
    {level: '3', rating: 1370, about: 'Always blocks, but often misses a double threat.'},
    {level: 'medium', rating: 1500, about: 'Sees double threats, but misses wins in 3 moves.'},
    {level: '5', rating: 1660, about: 'Sees every win in 3 moves, but can miss a win in 4.'},
    {level: '6', rating: 1840, about: 'Sees every win in 4 moves, but can miss a win in 5.'},
    {level: 'hard', rating: 2000, about: 'Sees every win in 5 moves, but misses long plans.'},
    {level: '8', rating: 2160, about: 'Starts perfectly, but later often misses a long plan.'},
    {level: '9', rating: 2290, about: 'Sees most long plans, but can slip late in a game.'},
    {level: 'perfect', rating: 2390, about: 'Sees to the end of the game, and misses nothing.'},
  ],
  rules: connect4Rules,
  controls: () => ({moves: ALL_COLUMNS, start: 4, noun: 'column', verb: 'drop', playKeys: ['space', 'down']}),
  describe: (board) => `${board.size}, ${count(board.moves.length, 'move')}`,
  setup: {
    board: {id: 'size', label: 'Board', values: ['7x7', '7x6']},
    optionsFor: ({size}) => ({size: isSize(size) ? size : '7x7'}),
    chosenIn: ({size}) => ({size}),
  },
  stats: {
    feats(board) {
      const seat = connect4Rules.outcome(board)?.winner;
      if (seat === undefined) return [];
      const figure = count(board.moves.length, 'move');
      return [
        {title: 'Quickest win', seat, merit: -board.moves.length, figure},
        {title: 'Longest win', seat, merit: board.moves.length, figure},
      ];
    },
  },
  bots: {
    view: ({size, stacks}) => ({
      grid: range(1, ROWS[size]).map((fromTop) => stacks.map((stack) => stack[ROWS[size] - fromTop] ?? null)),
    }),
    // A `deep` mistake has no pattern that a bot could be taught to see.
    mistakeIn: ({reason}) => (reason && reason !== 'deep' ? MISTAKES[reason] : undefined),
  },
  load: {
    analyser: async () => (await import('./coach/analyser.ts')).analyser,
    coach: async () => (await import('./coach/coach.ts')).coach,
    lessons: async () => (await import('./lessons/lessons.ts')).lessons,
    narrator: async () => (await import('./narrator.ts')).narrator,
    oracle: async () => (await import('./oracle.ts')).oracle,
    puzzles: async () => (await import('./puzzles/puzzles.ts')).puzzles,
    scene: async () => (await import('./screens/scene.tsx')).scene,
  },
};
