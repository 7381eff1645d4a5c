// Proved results for the analysis board and for `tuckshop solve`.

import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, refuse} from '../../core/result.ts';
import type {Oracle} from '../game.ts';
import type {Analyser} from '../teaching.ts';
import {formats} from './format.ts';
import {isPastTarget, numbersIn, type Tally} from './rules.ts';
import {bestLine, moverWinsFrom, safeRuns, whySafe, winningNumbers} from './strategy.ts';

function notes({total, format}: Tally): string[] {
  const next = isPastTarget(total, format) ? undefined : safeRuns(format).find(({last}) => last >= total + format.min);
  return [...whySafe(format), ...(next ? [`The next safe total is ${next.name}.`] : [])];
}

export const analyser: Analyser<Tally> = {
  async prove({total, format}, found) {
    for (const move of numbersIn(format)) {
      const later = bestLine(total + move, format).length;
      if (moverWinsFrom(total + move, format)) found({move, result: 'loss', within: Math.ceil(later / 2)});
      else found({move, result: 'win', within: 1 + Math.floor(later / 2)});
    }
  },
  threats: () => [],
  notes,
  // Every position of one format has the same safe totals.
  helpsWith: (one, other) =>
    (['min', 'max', 'target', 'last'] as const).every((part) => one.format[part] === other.format[part]),
};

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
