import type {Move} from '../rules.ts';
import {isWinningTotal, LIMIT, NUMBERS} from './rules.ts';

const known = new Map<number, boolean>();

/** Whether the player to move wins with best play. Worked backwards from the end, each total once. */
export function moverWinsFrom(total: number): boolean {
  if (isWinningTotal(total)) return false;
  const wins = known.get(total) ?? winningNumbers(total).length > 0;
  known.set(total, wins);
  return wins;
}

/** Those that leave the other player a total that loses. */
export const winningNumbers = (total: number): Move[] => NUMBERS.filter((number) => !moverWinsFrom(total + number));

/** Every winning number, or from a losing total those that leave the fewest winning replies. */
export function bestNumbers(total: number): Move[] {
  const winning = winningNumbers(total);
  if (winning.length > 0) return winning;
  const replies = (number: Move): number => winningNumbers(total + number).length;
  const fewest = Math.min(...NUMBERS.map(replies));
  return NUMBERS.filter((number) => replies(number) === fewest);
}

/** From 0 at the start to 1 at the end. */
export const progressAt = (total: number): number => Math.min(1, total / LIMIT);
