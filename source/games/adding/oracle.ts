import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, refuse} from '../../core/result.ts';
import type {Oracle} from '../programs.ts';
import {formats} from './format.ts';
import {isPastTarget} from './rules.ts';
import {winningNumbers} from './strategy.ts';

export const oracle: Oracle = {
  async answer(line, {chosen = {}}) {
    const format = formats.of(chosen);
    const advice = `Give a total from 0 to ${format.target}.`;
    const read = readWholeNumber(line, advice);
    if (!read.ok) return read;
    const total = read.value;
    if (total < 0) return refuse(`${total} is below 0. ${advice}`);
    if (isPastTarget(total, format)) return refuse(`At ${total} the game is already over. ${advice}`);
    const winning = winningNumbers(total, format);
    return accept(winning.length > 0 ? `${total} win ${winning.join(' ')}` : `${total} loss`);
  },
};
