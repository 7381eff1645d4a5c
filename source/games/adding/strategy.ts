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

/** Those that leave the other player a total that loses. */
export const winningNumbers = (total: number, format: Format): Move[] =>
  numbersIn(format).filter((number) => !moverWinsFrom(total + number, format));

/** Every winning number, or from a losing total those that leave the fewest winning replies. */
export function bestNumbers(total: number, format: Format): Move[] {
  const winning = winningNumbers(total, format);
  if (winning.length > 0) return winning;
  const replies = (number: Move): number => winningNumbers(total + number, format).length;
  const fewest = Math.min(...numbersIn(format).map(replies));
  return numbersIn(format).filter((number) => replies(number) === fewest);
}
