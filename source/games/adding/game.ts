import {count} from '../../core/text.ts';
import type {Game} from '../game.ts';
import {type AddingOptions, addingRules, CLASSIC, numbersIn, type Tally} from './rules.ts';

export const adding: Game<AddingOptions, Tally> = {
  id: 'adding',
  title: 'Adding Game',
  tagline: `Take the total past ${CLASSIC.target} to win.`,
  howToPlay: () => [
    `The total starts at 0. Take turns to add a whole number from ${CLASSIC.min} to ${CLASSIC.max}.`,
    `Whoever takes the total above ${CLASSIC.target} wins. Landing on exactly ${CLASSIC.target} wins nothing.`,
    'Some totals leave the next player with no way out. Work back from the end to find them.',
  ],
  levels: {
    easy: 'Picks its numbers at random.',
    medium: 'Wakes up near the end.',
    hard: 'Plans from about half way.',
    perfect: 'Wins from every winning total.',
  },
  levelRatings: {easy: 700, medium: 1500, hard: 2130, perfect: 2930},
  rules: addingRules,
  controls: ({format}) => ({
    moves: numbersIn(format),
    start: Math.floor((format.min + format.max) / 2),
    noun: 'number',
    verb: 'add',
  }),
  choices: [],
  asksWhoStarts: true,
  optionsFor: () => ({}),
  chosenIn: () => ({}),
  describe: ({moves, total}) => `total ${total}, ${count(moves.length, 'turn')}`,
  feats(tally) {
    const seat = addingRules.outcome(tally)?.winner;
    if (seat === undefined) return [];
    return [{title: 'Quickest win', seat, merit: -tally.moves.length, figure: count(tally.moves.length, 'turn')}];
  },
  loadCoach: async () => (await import('./coach.ts')).coach,
  loadNarrator: async () => (await import('./narrator.ts')).narrator,
  loadOracle: async () => (await import('./oracle.ts')).oracle,
  loadScene: async () => (await import('./screens/scene.tsx')).scene,
  loadScript: async () => (await import('./dialogue/adding-game.ts')).script,
};
