import type {Analyser} from '../../teaching.ts';
import {isPastTarget, type Tally} from '../rules.ts';
import {candidatesAt} from './best-play.ts';
import {runName, safeRuns, whySafe} from './safe-totals.ts';

function notes({total, format}: Tally): string[] {
  const next = isPastTarget(total, format) ? undefined : safeRuns(format).find(({last}) => last >= total + format.min);
  return [...whySafe(format), ...(next ? [`The next safe total is ${runName(next)}.`] : [])];
}

export const analyser: Analyser<Tally> = {
  async prove({total, format}, found) {
    for (const candidate of candidatesAt(total, format)) found(candidate);
  },
  threats: () => [],
  notes,
  // The safe totals of one position are those of every other.
  helpsWith: (one, other) =>
    (['min', 'max', 'target', 'last'] as const).every((part) => one.format[part] === other.format[part]),
};
