import {range} from '../../../core/lists.ts';
import type {Move} from '../../rules.ts';
import type {Candidate} from '../../teaching.ts';
import type {Format} from '../format.ts';
import {isPastTarget, numbersIn} from '../rules.ts';
import {moverWinsFrom, winningNumbers} from '../strategy.ts';

/** For each total, the moves left in the game when the winner hurries and the loser holds out. */
function movesLeftIn(format: Format): (total: number) => number {
  const table = new Map<number, number>();
  const movesLeft = (total: number): number => table.get(total) ?? 0;
  for (const total of range(0, format.target).reverse()) {
    const winning = winningNumbers(total, format);
    const after = (numbers: Move[]): number[] => numbers.map((number) => movesLeft(total + number));
    table.set(total, 1 + (winning.length > 0 ? Math.min(...after(winning)) : Math.max(...after(numbersIn(format)))));
  }
  return movesLeft;
}

export function candidatesAt(total: number, format: Format): Candidate[] {
  const movesLeft = movesLeftIn(format);
  return numbersIn(format).map((move) => {
    const later = movesLeft(total + move);
    return moverWinsFrom(total + move, format)
      ? {move, result: 'loss', within: Math.ceil(later / 2)}
      : {move, result: 'win', within: 1 + Math.floor(later / 2)};
  });
}

/** The rest of a game that the mover wins. The loser adds as little as possible, to put off the end. */
export function winningLine(from: number, format: Format): Move[] {
  const line: Move[] = [];
  for (let total = from; !isPastTarget(total, format); total += line.at(-1) ?? 0) {
    line.push(winningNumbers(total, format).at(-1) ?? format.min);
  }
  return line;
}
