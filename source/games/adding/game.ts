import {readWholeNumber} from '../../core/input/answers.ts';
import {count} from '../../core/text/text.ts';
import type {BotSupport, Game} from '../game.ts';
import type {Quiz} from '../moves.ts';
import {titleIn} from '../setup.ts';
import {CLASSIC, formats} from './format.ts';
import {type AddingOptions, addingRules, isPastTarget, numbersIn, type Tally} from './rules.ts';

/** After a wrong answer the player is told the sum to type, so that nobody is stuck and nobody loses a turn. */
function sumQuiz(total: number, number: number): Quiz {
  const question = `${total} + ${number} = `;
  const sum = total + number;
  return {
    question,
    correct(typed) {
      const answer = readWholeNumber(typed, 'Type the new total.');
      if (!answer.ok) return answer.reason;
      if (answer.value === sum) return undefined;
      return `${Math.abs(answer.value - sum) === 1 ? 'So close' : 'Good try'}! ${question}${sum}. Type ${sum} to go on.`;
    },
  };
}

const bots: BotSupport<AddingOptions, Tally> = {
  view: ({total, format: {target, min, max, last}}) => ({total, target, min, max, last}),

  mistakeIn({move, better}, {total, format}) {
    if (better === undefined) return undefined;
    if (isPastTarget(total + better, format)) return 'missed a win at once';
    if (isPastTarget(total + move, format)) return 'went above the target when it need not have';
    return format.last === 'wins' && isPastTarget(total + move + format.max, format)
      ? 'left the opponent a win at once'
      : 'passed up a total that would have left the opponent stuck';
  },
};

export const adding: Game<AddingOptions, Tally> = {
  id: 'adding',
  title: 'Adding Game',
  tagline: `Take the total past ${CLASSIC.target} to win.`,
  howToPlay(chosen) {
    const {min, max, target, last, sums} = formats.of(chosen);
    return [
      `The total starts at 0. Take turns to add a whole number from ${min} to ${max}.`,
      `Whoever takes the total above ${target} ${last}. Landing on exactly ${target} ${last === 'wins' ? 'wins nothing' : 'is safe'}.`,
      ...(sums === 'typed'
        ? ['After choosing a number, type the new total. If you get it wrong, you can try again.']
        : []),
      'Some totals leave the next player with no way out. Work back from the end to find them.',
    ];
  },
  levels: [
    {level: 'easy', rating: 950, about: 'Picks its numbers at random.'},
    {level: 'medium', rating: 1500, about: 'Only counts ahead near the end.'},
    {level: 'hard', rating: 2120, about: 'Counts ahead from about half way.'},
    {level: 'perfect', rating: 2900, about: 'Counts ahead from the start, and never slips.'},
  ],
  rules: addingRules,
  controls: ({format, total}) => ({
    moves: numbersIn(format),
    start: Math.floor((format.min + format.max) / 2),
    noun: 'number',
    verb: 'add',
    quiz: format.sums === 'typed' ? (number) => sumQuiz(total, number) : undefined,
  }),
  describe: ({moves, total}) => `total ${total}, ${count(moves.length, 'turn')}`,
  setup: {
    asksWhoStarts: true,
    formats,
    optionsFor: (chosen) => formats.toOptions(formats.of(chosen)),
    chosenIn: (options) => formats.toChosen(formats.of(options)),
  },
  stats: {
    feats(tally) {
      const seat = addingRules.outcome(tally)?.winner;
      if (seat === undefined) return [];
      const title = titleIn(formats.nameOf(tally.format), 'Quickest win');
      return [{title, seat, merit: -tally.moves.length, figure: count(tally.moves.length, 'turn')}];
    },
  },
  bots,
  load: {
    analyser: async () => (await import('./analyser.ts')).analyser,
    coach: async () => (await import('./coach.ts')).coach,
    lessons: async () => (await import('./lessons.ts')).lessons,
    narrator: async () => (await import('./narrator.ts')).narrator,
    oracle: async () => (await import('./analyser.ts')).oracle,
    scene: async () => (await import('./screens/scene.tsx')).scene,
  },
};
