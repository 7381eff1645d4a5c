import type {Move} from '../../rules.ts';
import {PICKS} from '../innings.ts';
import {EVEN_ODDS, normalised, type Odds} from '../solver/equilibrium.ts';
import {habitOdds, leanTowards, PEOPLES_LEANINGS} from './habits.ts';
import {bestPick, blend, combined, only, payoffs} from './payoffs.ts';
import type {Role} from './turns.ts';

/** What is known when the player being read is about to pick. */
export interface Clues {
  readonly role: Role;
  readonly gains: readonly number[];
  readonly equilibrium: Odds;
  /** Their picks so far, in both roles and in this one. */
  readonly picks: readonly Move[];
  readonly picksInRole: readonly Move[];
  /** What was picked against them in this role. */
  readonly answers: readonly Move[];
}

/** One idea of how a player picks. */
export interface Guesser {
  /** How much it is believed before any pick is seen, beside the others. */
  readonly trust: number;
  guess(clues: Clues): Odds;
  learn?(clues: Clues, pick: Move): void;
}

const LEARNING_RATE = 0.06;
/** A pick that has faded below this no longer counts. */
const FAINTEST = 0.02;
const LONGEST_ECHO = 12;
const FURTHEST_BACK = 150;

/** The share of each number, with each pick counting for `fading` times the one after it. None is ruled out. */
function favourites(picks: readonly Move[], fading: number): Odds {
  const counts = PICKS.map(() => 0.3);
  let weight = 1;
  for (let index = picks.length - 1; index >= 0 && weight > FAINTEST; index--) {
    const slot = (picks[index] ?? 1) - 1;
    counts[slot] = (counts[slot] ?? 0) + weight;
    weight *= fading;
  }
  return normalised(counts);
}

/** What came next when the latest picks were made before. The longer the echo, the louder its vote. */
function echoes(picks: readonly Move[]): Odds {
  const votes = PICKS.map(() => 0.5);
  const last = picks.length - 1;
  for (let next = last; next > Math.max(0, last - FURTHEST_BACK); next--) {
    let length = 0;
    while (length < LONGEST_ECHO && picks[next - 1 - length] === picks[last - length]) length += 1;
    const slot = (picks[next] ?? 1) - 1;
    if (length > 0) votes[slot] = (votes[slot] ?? 0) + 3 ** length;
  }
  return normalised(votes);
}

/** Starts as people in general, and drifts towards this player. */
function ownHabits(trust: number, picksIn: (clues: Clues) => readonly Move[], byRole: boolean): Guesser {
  const batting = [...PEOPLES_LEANINGS];
  const leanings = {batting, bowling: byRole ? [...PEOPLES_LEANINGS] : batting};
  return {
    trust,
    guess: (clues) => habitOdds(leanings[clues.role], picksIn(clues)),
    learn: (clues, pick) => leanTowards(leanings[clues.role], picksIn(clues), pick, LEARNING_RATE),
  };
}

/** A player who is doing the reading: they expect these odds, and make the best reply. */
const outguessing = (expected: (answers: readonly Move[]) => Odds): Guesser => ({
  trust: 0.5,
  guess: ({role, gains, answers}) => only(bestPick(payoffs(role, gains, expected(answers)))),
});

/** Leaves room for a surprise, so that one miss does not finish a guesser for good. */
const hedged = (guesser: Guesser, doubt: number): Guesser => ({
  ...guesser,
  guess: (clues) => blend(guesser.guess(clues), EVEN_ODDS, doubt),
});

export const EQUILIBRIUM: Guesser = hedged({trust: 8, guess: ({equilibrium}) => equilibrium}, 0.005);

export const freshGuessers = (): Guesser[] => [
  EQUILIBRIUM,
  {trust: 30, guess: ({picks}) => habitOdds(PEOPLES_LEANINGS, picks)},
  // People who play for runs keep their habits, among the numbers that are worth picking.
  {
    trust: 8,
    guess: (clues) => combined(habitOdds(PEOPLES_LEANINGS, clues.picks), blend(clues.equilibrium, EVEN_ODDS, 0.4)),
  },
  ownHabits(10, ({picks}) => picks, false),
  ownHabits(5, ({picksInRole}) => picksInRole, true),
  ...[
    {trust: 3, guess: ({picksInRole}: Clues) => favourites(picksInRole, 0.95)},
    {trust: 3, guess: ({picks}: Clues) => favourites(picks, 0.6)},
    {trust: 3, guess: ({picks}: Clues) => echoes(picks)},
    {trust: 2, guess: ({picksInRole}: Clues) => echoes(picksInRole)},
  ].map((guesser) => hedged(guesser, 0.02)),
  ...[
    outguessing((answers) => favourites(answers, 0.98)),
    outguessing((answers) => favourites(answers, 0.8)),
    outguessing((answers) => favourites(answers, 0.01)),
    outguessing(echoes),
  ].map((guesser) => hedged(guesser, 0.4)),
];
