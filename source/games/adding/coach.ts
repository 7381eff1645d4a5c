import type {NamedLevel} from '../../core/players/players.ts';
import {pickOne} from '../../core/random.ts';
import type {Coach, Verdict} from '../coach.ts';
import type {Move} from '../rules.ts';
import {hintAt, momentsAmong, summaryOf, verdictOn} from './analysis/review.ts';
import {formats} from './format.ts';
import {type AddingOptions, numbersIn, type Tally} from './rules.ts';
import {bestNumbers} from './strategy.ts';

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

function verdictsOn(options: AddingOptions, moves: readonly Move[]): Verdict[] {
  const format = formats.of(options);
  let total = 0;
  return moves.map((move, index) => {
    total += move;
    return verdictOn(index, total - move, move, format);
  });
}

export const coach: Coach<AddingOptions, Tally> = {
  choose: async (tally, _seat, level: NamedLevel, {random}) =>
    pickOne(isAwake(level, tally) ? bestNumbers(tally.total, tally.format) : numbersIn(tally.format), random),

  hint: async (tally) => hintAt(tally),

  async *moments(options, moves, _signal, loser) {
    yield {moments: momentsAmong(verdictsOn(options, moves), loser), isComplete: true};
  },

  async *review(options, moves) {
    yield* verdictsOn(options, moves);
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
