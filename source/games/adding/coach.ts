import type {NamedLevel} from '../../core/players/players.ts';
import {pickOne} from '../../core/random.ts';
import type {Coach} from '../coach.ts';
import {formats} from './format.ts';
import {hintAt, momentsAmong, summaryOf, verdictOn, verdictsOn} from './review.ts';
import {type AddingOptions, numbersIn, type Tally} from './rules.ts';
import {bestNumbers} from './strategy.ts';

/** The share of the target from which each level starts to count ahead. Below that, the level picks at random. */
const COUNTS_FROM: Readonly<Record<NamedLevel, number>> = {
  easy: Number.POSITIVE_INFINITY,
  medium: 0.74,
  hard: 0.44,
  perfect: 0,
};

/** However short the game, every level but easy counts ahead for the last move of each side. */
const countsAhead = (level: NamedLevel, {total, format: {target, max}}: Tally): boolean =>
  total / target >= COUNTS_FROM[level] || (level !== 'easy' && total + 2 * max >= target);

export const coach: Coach<AddingOptions, Tally> = {
  choose: async (tally, _seat, level: NamedLevel, {random}) =>
    pickOne(countsAhead(level, tally) ? bestNumbers(tally.total, tally.format) : numbersIn(tally.format), random),

  hint: async (tally) => hintAt(tally),

  async *moments(options, moves, _signal, loser) {
    yield {moments: momentsAmong(verdictsOn(formats.of(options), moves), loser), isComplete: true};
  },

  async *review(options, moves) {
    yield* verdictsOn(formats.of(options), moves);
  },

  judge: async ({moves, total, format}, move) => verdictOn(moves.length, total, move, format),

  summary: async (finished) => summaryOf(finished),

  words: {
    played: (move) => `added ${move}`,
    won: 'won',
    help: [
      'The pointers above the track mark the safe totals. Leave one, and whatever is added you can reach the next.',
    ],
  },
};
