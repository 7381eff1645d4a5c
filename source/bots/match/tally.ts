import {type Random, seededRandom} from '../../core/random.ts';
import {otherSeat, type Pair} from '../../games/rules.ts';
import type {Played, Side} from './match.ts';

const LOSSES_SAMPLED = 20;
/** Enough to tell whether the games repeat. */
const MOST_TOLD_APART = 100;

/** What is kept of the games between two opponents, which takes the same room however long it runs. Each `Pair` is by side. */
export class Tally {
  games = 0;
  draws = 0;
  readonly wins: [number, number] = [0, 0];
  readonly forfeits: [number, number] = [0, 0];
  /** A fair sample of the games that each side played out and lost. */
  readonly losses: Pair<Played[]> = [[], []];
  /** How many pairs of games gave the first side 0, a half, 1, one and a half, and 2 points. */
  readonly pairs = [0, 0, 0, 0, 0];
  #halfPointsInPair = 0;
  readonly #different = new Set<string>();
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
  }

  /** How many different games there were, if so few that the score says little. */
  get fewDifferent(): number | undefined {
    const {size} = this.#different;
    const playedOut = this.games - this.forfeits[0] - this.forfeits[1];
    return size > 0 && size < MOST_TOLD_APART && size <= playedOut / 2 ? size : undefined;
  }

  add(played: Played): void {
    const {sides, winner, fault, moves} = played;
    this.games++;
    this.#halfPointsInPair += winner === undefined ? 1 : sides[winner] === 0 ? 2 : 0;
    if (this.games % 2 === 0) {
      this.pairs[this.#halfPointsInPair] = (this.pairs[this.#halfPointsInPair] ?? 0) + 1;
      this.#halfPointsInPair = 0;
    }
    if (!fault && this.#different.size < MOST_TOLD_APART) this.#different.add(`${sides} ${moves}`);
    if (winner === undefined) {
      this.draws++;
      return;
    }
    const loser = sides[otherSeat(winner)];
    this.wins[sides[winner]]++;
    if (fault) this.forfeits[loser]++;
    else this.#sample(loser, played);
  }

  /** Reservoir sampling: the latest loss takes a place as often as any earlier one has kept one. */
  #sample(side: Side, loss: Played): void {
    const sample = this.losses[side];
    const lost = this.wins[otherSeat(side)] - this.forfeits[side];
    const place = sample.length < LOSSES_SAMPLED ? sample.length : Math.floor(this.#random() * lost);
    if (place < LOSSES_SAMPLED) sample[place] = loss;
  }
}
