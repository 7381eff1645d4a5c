import type {Move} from '../../rules.ts';
import {HIGHEST_PICK, PICKS} from '../innings.ts';
import {normalised, type Odds} from '../solver/equilibrium.ts';

/** How far back a number's last use still matters. */
const MEMORY = 9;
const MOST_REPEATS = 3;

/** Where each kind of trait starts in a list of leanings, which holds a weight in log odds for each trait. */
const LAST_USED = 0;
const STEP_SIZE = LAST_USED + MEMORY + 1;
const SAME_STEP = STEP_SIZE + HIGHEST_PICK;
const REPEATS = SAME_STEP + 3;
const NUMBER = REPEATS + MOST_REPEATS + 1;
export const TRAITS = NUMBER + HIGHEST_PICK;

/**
 * How much people who make up die rolls lean towards each trait, as log odds. `npm run fit-habits` fits them to the
 * data of Gauvrit, Zenil, Soler-Toscano, Delahaye and Brugger (PLOS Computational Biology, 2017).
 */
export const PEOPLES_LEANINGS: readonly number[] = [
  -0.07, -0.87, -0.55, -0.24, -0.01, 0.25, 0.27, 0.37, 0.42, 0.43, -0.07, 0.01, -0.08, 0.14, 0.03, -0.03, 0.21, -0.12,
  -0.09, -0.46, -0.37, -0.27, 1.03, -0.1, 0.15, -0.09, -0.12, 0.25, -0.08,
];

const recentRepeats = (earlier: readonly Move[]): number =>
  earlier.slice(2 - MEMORY).filter((pick, index, recent) => pick === recent[index + 1]).length;

/** This pick's features, such as how lately the number was used, as indexes into a list of weights (`leanings`). */
function traitsOf(pick: Move, earlier: readonly Move[]): number[] {
  let ago = 0;
  while (ago < MEMORY && earlier[earlier.length - 1 - ago] !== pick) ago += 1;
  const traits = [LAST_USED + ago, NUMBER + pick - 1];
  const [last, beforeLast] = [earlier.at(-1), earlier.at(-2)];
  if (last === undefined) return traits;
  const step = pick - last;
  traits.push(STEP_SIZE + Math.abs(step));
  if (beforeLast !== undefined && step === last - beforeLast) traits.push(SAME_STEP + Math.min(2, Math.abs(step)));
  if (step === 0) traits.push(REPEATS + Math.min(MOST_REPEATS, recentRepeats(earlier)));
  return traits;
}

export const habitOdds = (leanings: readonly number[], earlier: readonly Move[]): Odds =>
  normalised(
    PICKS.map((pick) => Math.exp(traitsOf(pick, earlier).reduce((total, trait) => total + (leanings[trait] ?? 0), 0))),
  );

/** One step of gradient ascent: adjusts each trait's weight so that this pick becomes likelier. */
export function leanTowards(leanings: number[], earlier: readonly Move[], picked: Move, rate: number): void {
  habitOdds(leanings, earlier).forEach((chance, index) => {
    const surprise = Number(index + 1 === picked) - chance;
    for (const trait of traitsOf(index + 1, earlier)) leanings[trait] = (leanings[trait] ?? 0) + rate * surprise;
  });
}
