import {readWholeNumber} from '../../core/answers.ts';
import {accept, refuse} from '../../core/result.ts';
import type {Oracle} from '../oracle.ts';
import {isWinningTotal, LIMIT} from './rules.ts';
import {winningNumbers} from './strategy.ts';

const ADVICE = `Give a total from 0 to ${LIMIT}.`;

export const oracle: Oracle = {
  async answer(line) {
    const read = readWholeNumber(line, ADVICE);
    if (!read.ok) return read;
    const total = read.value;
    if (total < 0) return refuse(`${total} is below 0. ${ADVICE}`);
    if (isWinningTotal(total)) return refuse(`At ${total} the game is already over. ${ADVICE}`);
    const winning = winningNumbers(total);
    return accept(winning.length > 0 ? `${total} win ${winning.join(' ')}` : `${total} loss`);
  },
};
