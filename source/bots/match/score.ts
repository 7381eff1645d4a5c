import {clamp, range, sum} from '../../core/lists.ts';
import {otherSeat, type Pair} from '../../games/rules.ts';
import type {Played} from './match.ts';

/** Reviewing a loss takes about a tenth of a second. */
const LOSSES_KEPT = 20;
/** This many different games are enough to show that the games do not repeat. */
const ENOUGH_DIFFERENT = 100;
/** The normal quantile for a 95% interval. */
const Z = 1.959964;
const FITTING_STEPS = 2000;

/** The running score between two opponents, in constant memory. Each pair of figures is in the opponents' order. */
export class MatchTally {
  games = 0;
  draws = 0;
  readonly wins: [number, number] = [0, 0];
  readonly forfeits: [number, number] = [0, 0];
  /** The first few games that each opponent played out and lost. */
  readonly losses: Pair<Played[]> = [[], []];
  /** How many pairs of games gave the first opponent 0, a half, 1, one and a half, and 2 points. */
  readonly pairs = [0, 0, 0, 0, 0];
  #halfPointsInPair = 0;
  readonly #different = new Set<string>();

  /** How many different games there were, if so few that the score says little. */
  get fewDifferent(): number | undefined {
    const {size} = this.#different;
    return size > 0 && size < ENOUGH_DIFFERENT && size <= (this.games - sum(this.forfeits)) / 2 ? size : undefined;
  }

  add(played: Played): void {
    const {sides, winner, fault, moves} = played;
    this.games++;
    this.#halfPointsInPair += winner === undefined ? 1 : sides[winner] === 0 ? 2 : 0;
    if (this.games % 2 === 0) {
      this.pairs[this.#halfPointsInPair] = (this.pairs[this.#halfPointsInPair] ?? 0) + 1;
      this.#halfPointsInPair = 0;
    }
    if (!fault && this.#different.size < ENOUGH_DIFFERENT) this.#different.add(`${sides} ${moves}`);
    if (winner === undefined) {
      this.draws++;
      return;
    }
    const loser = sides[otherSeat(winner)];
    this.wins[sides[winner]]++;
    if (fault) this.forfeits[loser]++;
    else if (this.losses[loser].length < LOSSES_KEPT) this.losses[loser].push(played);
  }
}

/** A share of the points, where a draw is half a win, with its 95% interval. */
interface ScoreRange {
  readonly share: number;
  readonly lowest: number;
  readonly highest: number;
}

/** Wilson's interval, which also holds at 0 and 100%. Draws narrow the true spread, so with draws it is too wide. */
export function scoreOf(share: number, games: number): ScoreRange {
  const weight = (Z * Z) / games;
  const middle = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  return {share, lowest: share === 0 ? 0 : middle - reach, highest: share === 1 ? 1 : middle + reach};
}

/**
 * Two games from one opening are not independent. This estimates the equivalent number of independent games from
 * the spread of the pairs' scores. `pairs` counts the pairs that gave 0, a half, 1, one and a half, and 2 points.
 */
export function independentGames(pairs: readonly number[]): number {
  const total = sum(pairs);
  const meanOf = (value: (share: number) => number): number =>
    sum(pairs.map((times, halfPoints) => times * value(halfPoints / 4))) / total;
  const mean = meanOf((share) => share);
  if (total < 2 || mean === 0 || mean === 1) return Math.max(1, total);
  const varianceOfMean = meanOf((share) => (share - mean) ** 2) / (total - 1);
  // A few pairs that happen to agree must not look like certainty.
  return clamp((mean * (1 - mean)) / varianceOfMean, total, Math.max(2 * total, total ** 2 / 2));
}

/**
 * The ratings under which a crosstable is likeliest (Bradley-Terry, by Zermelo's iteration), with a mean of 0. Each
 * pair is given one more game, drawn, since no finite rating fits a clean sweep.
 */
export function fitRatings(scores: readonly (readonly (number | null)[])[]): number[] {
  const pointsOf = (one: number, other: number): number => (one === other ? 0 : (scores[one]?.[other] ?? 0) + 0.5);
  const players = range(0, scores.length - 1);
  const strengths = players.map(() => 1);
  for (let step = 0; step < FITTING_STEPS; step++) {
    for (const [one, own] of strengths.entries()) {
      const weights = strengths.map((theirs, other) => (pointsOf(one, other) + pointsOf(other, one)) / (own + theirs));
      strengths[one] = sum(players.map((other) => pointsOf(one, other))) / sum(weights);
    }
  }
  const ratings = strengths.map((strength) => 400 * Math.log10(strength));
  return ratings.map((rating) => Math.round(rating - sum(ratings) / ratings.length) + 0);
}

/** The difference in rating at which this share is expected. Infinite for none or all of the points. */
export const ratingGap = (share: number): number => 400 * Math.log10(share / (1 - share));
