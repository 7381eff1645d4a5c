import type {NamedLevel} from '../../core/players.ts';
import {pickOne} from '../../core/random.ts';
import type {Coach} from '../coach.ts';
import {hintAt, summaryOf, verdictOn} from './analysis/review.ts';
import {formats} from './format.ts';
import {type AddingOptions, numbersIn, type Tally} from './rules.ts';
import {bestNumbers} from './strategy.ts';

const UNNAMED = ['the first player', 'the second player'] as const;

/** The share of the target from which each level starts to count ahead. Before it, like most people, it just adds something. */
const WAKES_AT: Readonly<Record<NamedLevel, number>> = {
  easy: Number.POSITIVE_INFINITY,
  medium: 0.74,
  hard: 0.44,
  perfect: 0,
};

/** In a short game, it is awake at least for the last move of each side. */
const isAwake = (level: NamedLevel, {total, format: {target, max}}: Tally): boolean =>
  total / target >= WAKES_AT[level] || (level !== 'easy' && total + 2 * max >= target);

export const coach: Coach<AddingOptions, Tally> = {
  choose: async (tally, _seat, level: NamedLevel, {random}) =>
    pickOne(isAwake(level, tally) ? bestNumbers(tally.total, tally.format) : numbersIn(tally.format), random),

  hint: async (tally) => hintAt(tally),

  async *review(options, moves, _signal, names = UNNAMED) {
    const format = formats.of(options);
    let total = 0;
    for (const [index, move] of moves.entries()) {
      yield verdictOn(index, total, move, format, names);
      total += move;
    }
  },

  judge: async ({moves, total, format}, move, _signal, names) => verdictOn(moves.length, total, move, format, names),

  summary: async (finished, names) => summaryOf(finished, names),
};
