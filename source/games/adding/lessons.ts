import {type Exercise, NAMES} from '../coach.ts';
import {type Move, seatOfTurn} from '../rules.ts';
import type {Lesson} from '../teaching.ts';
import {type AddingOptions, isPastTarget, type Tally} from './rules.ts';
import {bestNumbers, playOut, winningNumbers} from './strategy.ts';

/** One of the best numbers, chosen by the total so that the opponent's answers vary. */
function numberAt(total: number, {format}: Tally): Move {
  const best = bestNumbers(total, format);
  return best[total % best.length] ?? format.min;
}

/** An exercise that starts from a winning position in the classic game, and is played to the end. */
const winFrom = (...moves: Move[]): Exercise<AddingOptions, Tally> => ({
  options: {},
  moves,
  goal: ({format}) => `be first past ${format.target}`,
  judge(state, move) {
    const total = state.total + move;
    if (isPastTarget(total, state.format)) return {isRight: true, isSolved: true};
    return {isRight: winningNumbers(state.total, state.format).includes(move), reply: numberAt(total, state)};
  },
  refute(state, move) {
    const total = state.total + move;
    const line = playOut(total, state.format, (from) => numberAt(from, state));
    const [reply = 0] = line;
    const answer = `That leaves ${total}. ${NAMES[seatOfTurn(state.moves.length + 1)]} adds ${reply} to make ${total + reply}`;
    return {line, comment: `${answer}, ${line.length === 1 ? 'and wins' : 'a safe total, and cannot be caught'}.`};
  },
  hint(state) {
    const move = numberAt(state.total, state);
    return {move, reason: `makes ${state.total + move}`, proved: true};
  },
});

export const lessons: readonly Lesson<AddingOptions, Tally>[] = [
  {
    id: 'safe',
    title: 'Safe totals',
    summary: 'Work back from the end.',
    steps: [
      {
        text: 'You take turns to add 3 to 12, and whoever goes above 100 wins. The total is 90. Careful: exactly 100 wins nothing.',
        exercise: winFrom(12, 12, 12, 12, 12, 12, 9, 9),
        moral: 'From 89 or more, whoever is to move can win at once.',
      },
      {
        text: 'So never leave 89 or more. Better still, leave a total from which Coach cannot win, and cannot help giving you 89 or more.',
        exercise: winFrom(12, 12, 12, 12, 12, 10, 7, 6),
        moral: '86, 87 and 88 are safe totals: leave one, and you win.',
      },
    ],
  },
  {
    id: 'fifteen',
    title: 'Make fifteen',
    summary: 'Win from the first move.',
    steps: [
      {
        text: 'Whatever Coach adds, you can make the two numbers up to 15. So 15 below a safe total is safe too. Get to 71, 72 or 73, and then make 15 each time.',
        showsThreats: true,
        exercise: winFrom(12, 12, 10, 10, 10, 7),
        moral: 'Once you are on a safe total, you need never leave them.',
      },
      {
        text: 'Keep taking 15 from 86, 87 and 88, until you come to a total that you can reach from 0. Then win a whole game.',
        exercise: winFrom(),
        moral: 'Start with 11 or 12, and not even the perfect computer can stop you.',
      },
    ],
  },
];
