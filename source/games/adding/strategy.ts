// Best play. A safe total is one that is safe to leave: whoever must add to it loses against best play.

import {range} from '../../core/lists.ts';
import type {Move} from '../rules.ts';
import type {Format} from './format.ts';
import {isPastTarget, numbersIn} from './rules.ts';

/**
 * Whether the player to move wins with best play. Whatever one side adds, the other can make the two numbers up to
 * `min + max`, so the totals that lose come round at that interval, counting back from the end.
 */
export function moverWinsFrom(total: number, format: Format): boolean {
  const {min, max, target, last} = format;
  if (isPastTarget(total, format)) return last === 'loses';
  const spare = (target - total) % (min + max);
  return last === 'wins' ? spare < max : spare >= min;
}

/** The numbers that leave the other player a losing total. */
export const winningNumbers = (total: number, format: Format): Move[] =>
  numbersIn(format).filter((number) => !moverWinsFrom(total + number, format));

/** Every winning number, or from a losing total the numbers that leave the fewest winning replies. */
export function bestNumbers(total: number, format: Format): Move[] {
  const winning = winningNumbers(total, format);
  if (winning.length > 0) return winning;
  const replies = (number: Move): number => winningNumbers(total + number, format).length;
  const fewest = Math.min(...numbersIn(format).map(replies));
  return numbersIn(format).filter((number) => replies(number) === fewest);
}

/** The rest of a game, with each move chosen by `numberAt`. */
export function playOut(from: number, format: Format, numberAt: (total: number) => Move): Move[] {
  if (isPastTarget(from, format)) return [];
  const move = numberAt(from);
  return [move, ...playOut(from + move, format, numberAt)];
}

/** The rest of a game with best play. The loser adds as little as possible, to put off the end. */
export const bestLine = (from: number, format: Format): Move[] =>
  playOut(from, format, (total) => winningNumbers(total, format).at(-1) ?? format.min);

/** Consecutive safe totals. A run is as long as the smallest number that can be added. */
interface SafeRun {
  readonly first: number;
  readonly last: number;
  /** "86-88", or "17". */
  readonly name: string;
}

/** The sum of any number and the right reply, which is also the gap between runs of safe totals. */
export const intervalOf = ({min, max}: Format): number => min + max;

/** Lowest first. The highest run is just out of reach of a win, and the others lie below it at even intervals. */
export function safeRuns(format: Format): SafeRun[] {
  const highest = format.last === 'wins' ? format.target - format.max : format.target;
  const interval = intervalOf(format);
  const lasts = range(0, highest).filter((total) => (highest - total) % interval === 0);
  return lasts.map((last) => {
    const first = Math.max(0, last - format.min + 1);
    return {first, last, name: first === last ? `${last}` : `${first}-${last}`};
  });
}

/** Sentences that explain why the highest safe totals are safe, and why the others lead to them. */
export function whySafe(format: Format): string[] {
  const {min, max, target, last} = format;
  const runs = safeRuns(format);
  const final = runs.at(-1)?.name;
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
