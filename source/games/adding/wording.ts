import {readWholeNumber} from '../../core/input/answers.ts';
import type {Quiz} from '../moves.ts';
import type {Move} from '../rules.ts';
import type {Format} from './format.ts';

export const announceTotal = (total: number): string => `The total is now ${total}`;

export const choiceIn = ({min, max}: Format): string => `choice (${min}-${max}): `;

/** After a wrong answer the player is told the sum to type, so that nobody is stuck and nobody loses a turn. */
export function sumQuiz(total: number, number: Move): Quiz {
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
