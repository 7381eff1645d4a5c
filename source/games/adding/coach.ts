import type {Level} from '../../core/players.ts';
import {pickOne} from '../../core/random.ts';
import type {Coach, Hint, Verdict} from '../coach.ts';
import {type Move, seatOfTurn} from '../rules.ts';
import {type Format, formats} from './format.ts';
import {type AddingOptions, isPastTarget, numbersIn, type Tally} from './rules.ts';
import {bestNumbers, moverWinsFrom, winningNumbers} from './strategy.ts';

/** The share of the target from which each level starts to count ahead. Before it, like most people, it just adds something. */
const WAKES_AT: Readonly<Record<Level, number>> = {
  easy: Number.POSITIVE_INFINITY,
  medium: 0.74,
  hard: 0.44,
  perfect: 0,
};

/** In a short game, it is awake at least for the last move of each side. */
const isAwake = (level: Level, {total, format: {target, max}}: Tally): boolean =>
  total / target >= WAKES_AT[level] || (level !== 'easy' && total + 2 * max >= target);

function hintAt({total, format}: Tally): Hint {
  const move = bestNumbers(total, format).at(-1) ?? 0;
  const left = total + move;
  if (isPastTarget(left, format)) return {move, reason: `makes ${left} and ${format.last}`, proved: true};
  const reason = moverWinsFrom(total, format)
    ? `leaves ${left}`
    : `leaves ${left}; nothing wins by force from ${total}`;
  return {move, reason, proved: true};
}

function judge(total: number, move: Move, format: Format): Pick<Verdict, 'grade' | 'better' | 'comment'> {
  const left = total + move;
  const winning = winningNumbers(total, format);
  const better = winning.at(-1);
  if (isPastTarget(left, format)) {
    if (format.last === 'wins') return {grade: 'best', comment: `Makes ${left} and wins.`};
    if (better === undefined) return {grade: 'good', comment: `Every number goes above ${format.target}.`};
  }
  if (winning.includes(move)) return {grade: 'best', comment: `Leaves the opponent stuck on ${left}.`};
  if (better === undefined) return {grade: 'good', comment: `Nothing wins by force from ${total}.`};
  const missed = isPastTarget(total + better, format)
    ? 'wins at once'
    : `leaves the opponent stuck on ${total + better}`;
  return {grade: 'blunder', better, comment: `Gives the win away. ${better} ${missed}.`};
}

export const coach: Coach<AddingOptions, Tally> = {
  choose: async (tally, _seat, level, {random}) =>
    pickOne(isAwake(level, tally) ? bestNumbers(tally.total, tally.format) : numbersIn(tally.format), random),

  hint: async (tally) => hintAt(tally),

  async *review(options, moves) {
    const format = formats.of(options);
    let total = 0;
    for (const [index, move] of moves.entries()) {
      const seat = seatOfTurn(index);
      const verdict = judge(total, move, format);
      total += move;
      // A won total is won however early, but an early lead is easier to lose, so the chart shows it smaller.
      const lead = 0.2 + 0.3 * Math.min(1, total / format.target);
      const firstSeatLeads = moverWinsFrom(total, format) === (seat === 1);
      yield {index, seat, move, ...verdict, chance: 0.5 + (firstSeatLeads ? lead : -lead)};
    }
  },
};
