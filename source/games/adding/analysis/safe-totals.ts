// A safe total is one that is safe to leave: whoever must add to it loses against best play.

import {range} from '../../../core/lists.ts';
import type {Format} from '../format.ts';
import {moverWinsFrom} from '../strategy.ts';

/** Safe totals come in runs, as long as the smallest number that can be added. */
export interface Run {
  readonly first: number;
  readonly last: number;
}

/** What any number and the right reply to it add up to. */
export const intervalOf = ({min, max}: Format): number => min + max;

/** Lowest first. */
export function safeRuns(format: Format): Run[] {
  const isSafe = (total: number): boolean => total >= 0 && total <= format.target && !moverWinsFrom(total, format);
  const safe = range(0, format.target).filter(isSafe);
  const firsts = safe.filter((total) => !isSafe(total - 1));
  return safe.filter((total) => !isSafe(total + 1)).map((last, index) => ({first: firsts[index] ?? last, last}));
}

/** "86-88", or "17". */
export const runName = ({first, last}: Run): string => (first === last ? `${last}` : `${first}-${last}`);

/** Why the last run is safe, and why the others lead to it. */
export function whySafe(format: Format): string[] {
  const {min, max, target, last} = format;
  const runs = safeRuns(format);
  const [final = ''] = runs.slice(-1).map(runName);
  const interval = intervalOf(format);
  const ending =
    last === 'wins'
      ? `Leave ${final}, and your opponent cannot get above ${target}, but must bring it within your reach.`
      : `Leave ${final}, and every number takes your opponent above ${target}.`;
  if (runs.length === 1) return [ending];
  return [
    `Safe totals are ${interval} apart: every number has a reply that makes ${interval}, like ${min}+${max}.`,
    ending,
  ];
}
