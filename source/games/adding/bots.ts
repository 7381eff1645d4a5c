import type {BotSupport} from '../programs.ts';
import {type AddingOptions, isPastTarget, type Tally} from './rules.ts';

export const botSupport: BotSupport<AddingOptions, Tally> = {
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
