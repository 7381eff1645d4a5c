import type {Move} from '../rules.ts';
import {isWinningTotal, LIMIT, NUMBERS} from './rules.ts';

export interface Prospect {
  /** Whether the player to move wins with best play. */
  readonly wins: boolean;
  /** Turns left for both players, when the winner hurries and the loser holds out. */
  readonly turns: number;
}

const prospects = new Map<number, Prospect>();

/** Works backwards from the end: a total wins if some number leaves the other player one that loses. */
export function prospectAt(total: number): Prospect {
  if (isWinningTotal(total)) return {wins: false, turns: 0};
  let prospect = prospects.get(total);
  if (!prospect) {
    const after = NUMBERS.map((number) => prospectAt(total + number));
    const lost = after.filter(({wins}) => !wins).map(({turns}) => turns);
    prospect =
      lost.length > 0
        ? {wins: true, turns: 1 + Math.min(...lost)}
        : {wins: false, turns: 1 + Math.max(...after.map(({turns}) => turns))};
    prospects.set(total, prospect);
  }
  return prospect;
}

export const winningNumbers = (total: number): Move[] => NUMBERS.filter((number) => !prospectAt(total + number).wins);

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
