import glicko2 from 'glicko2-lite';
import type {Rating} from '../league.ts';

/** All that Glicko-2 knows about a player. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Strength = {rating: 1500, deviation: 350, volatility: 0.06};

/** How fast volatility may change. This is the value in Glickman's worked example. */
const TAU = 0.5;
const PROVISIONAL_DEVIATION = 110;

/** A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(player: Strength, results: readonly (readonly [opponent: Strength, score: number])[]): Strength {
  const {rating, rd, vol} = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    results.map(([opponent, score]) => [opponent.rating, opponent.deviation, score]),
    {tau: TAU},
  );
  return {rating, deviation: rd, volatility: vol};
}

export const ratingFrom = ({rating, deviation}: Strength): Rating => ({
  rating,
  deviation,
  provisional: deviation >= PROVISIONAL_DEVIATION,
});
