import glicko2 from 'glicko2-lite';
import {clamp} from '../../core/lists.ts';
import {computer} from '../../core/players/players.ts';
import {DAY_MS} from '../../core/time/clock.ts';
import {findGame} from '../../games/catalogue.ts';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
}

export interface RatingChange {
  readonly before: Rating;
  readonly after: Rating;
}

/** All that Glicko-2 knows about a player. */
export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** The time of the player's last game, from which the deviation grows. Null for a fixed rating. */
  readonly rated_at?: number | null;
}

export const NEWCOMER: Strength = {rating: 1500, deviation: 350, volatility: 0.06};

/** Without bounds, upsets raise the volatility, which makes each upset count for more, until a rating overflows. */
export const BOUNDS = {rating: [400, 4000], deviation: [45, 350], volatility: [0.05, 0.1]} as const;

/** How fast volatility may change. This is the value in Glickman's worked example. */
const TAU = 0.5;
/** Rating points to one of Glicko-2's own units. */
const SCALE = 173.7178;
const PROVISIONAL_DEVIATION = 110;
/** Chosen so that a regular player's rating is provisional again after about ten months away. */
const DAYS_A_PERIOD = 4;

const bounded = (field: keyof typeof BOUNDS, value: number): number => clamp(value, BOUNDS[field][0], BOUNDS[field][1]);

/** One rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function rate(player: Strength, results: readonly (readonly [opponent: Strength, score: number])[]): Strength {
  const {rating, rd, vol} = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    results.map(([opponent, score]) => [opponent.rating, opponent.deviation, score]),
    {tau: TAU},
  );
  return {
    rating: bounded('rating', rating),
    deviation: bounded('deviation', rd),
    volatility: bounded('volatility', vol),
  };
}

/** Grows the deviation for the time away up to `time`. Only whole days count, so a table does not keep changing. */
export function strengthAt({rating, deviation, volatility, rated_at}: Strength, time: number): Strength {
  const periods = Math.floor((time - (rated_at ?? time)) / DAY_MS) / DAYS_A_PERIOD;
  if (periods <= 0) return {rating, deviation, volatility};
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return {rating, deviation: bounded('deviation', grown), volatility};
}

/** The fixed strength of one of the computer's levels. Undefined for anyone else. */
export function fixedStrength(name: string, game: string): Strength | undefined {
  const rating = findGame(game)?.levels.find(({level}) => computer(level).name === name)?.rating;
  return rating === undefined ? undefined : {...NEWCOMER, rating, deviation: BOUNDS.deviation[0]};
}

export const firstStrength = (name: string, game: string): Strength => fixedStrength(name, game) ?? NEWCOMER;

export function ratingFrom(strength: Strength, time = Date.now()): Rating {
  const {rating, deviation} = strengthAt(strength, time);
  return {rating, deviation, provisional: deviation >= PROVISIONAL_DEVIATION};
}
