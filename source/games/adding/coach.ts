import type {Level} from '../../core/players.ts';
import {pickOne} from '../../core/random.ts';
import type {Coach, Hint, Verdict} from '../coach.ts';
import {type Move, seatOfTurn} from '../rules.ts';
import {type AddingOptions, isWinningTotal, NUMBERS, type Tally} from './rules.ts';
import {bestNumbers, moverWinsFrom, progressAt, winningNumbers} from './strategy.ts';

/** The total from which each level starts to count ahead. Before it, like most people, it just adds something. */
const WAKES_AT: Readonly<Record<Level, number>> = {easy: Number.POSITIVE_INFINITY, medium: 74, hard: 44, perfect: 0};

function hintAt(total: number): Hint {
  const move = bestNumbers(total).at(-1) ?? 0;
  const left = total + move;
  if (isWinningTotal(left)) return {move, reason: `makes ${left} and wins`, proved: true};
  const reason = moverWinsFrom(total) ? `leaves ${left}` : `leaves ${left}; nothing wins by force from ${total}`;
  return {move, reason, proved: true};
}

function judge(total: number, move: Move): Pick<Verdict, 'grade' | 'better' | 'comment'> {
  const left = total + move;
  const winning = winningNumbers(total);
  const better = winning.at(-1);
  if (isWinningTotal(left)) return {grade: 'best', comment: `Makes ${left} and wins.`};
  if (winning.includes(move)) return {grade: 'best', comment: `Leaves the opponent stuck on ${left}.`};
  if (better === undefined) return {grade: 'good', comment: `Nothing wins by force from ${total}.`};
  const missed = isWinningTotal(total + better) ? 'wins at once' : `leaves the opponent stuck on ${total + better}`;
  return {grade: 'blunder', better, comment: `Gives the win away. ${better} ${missed}.`};
}

export const coach: Coach<AddingOptions, Tally> = {
  choose: async ({total}, _seat, level, {random}) =>
    pickOne(total >= WAKES_AT[level] ? bestNumbers(total) : NUMBERS, random),

  hint: async ({total}) => hintAt(total),

  async *review(_options, moves) {
    let total = 0;
    for (const [index, move] of moves.entries()) {
      const seat = seatOfTurn(index);
      const verdict = judge(total, move);
      total += move;
      // A won total is won however early, but an early lead is easier to lose, so the chart shows it smaller.
      const lead = 0.2 + 0.3 * progressAt(total);
      const firstSeatLeads = moverWinsFrom(total) === (seat === 1);
      yield {index, seat, move, ...verdict, chance: 0.5 + (firstSeatLeads ? lead : -lead)};
    }
  },
};
