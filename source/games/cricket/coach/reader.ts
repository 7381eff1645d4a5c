import type {Move} from '../../rules.ts';
import {PICKS} from '../innings.ts';
import {EVEN_ODDS, normalised, type Odds, solve} from '../solver/equilibrium.ts';
import {habitOdds, leanTowards, PEOPLES_LEANINGS} from './habits.ts';
import {bestPick, blend, combined, only, payoffs, weighted} from './odds.ts';
import type {BallTurn, Role} from './turns.ts';

/** What is known when the player being read is about to pick. */
interface Clues {
  readonly role: Role;
  readonly gains: readonly number[];
  readonly equilibrium: Odds;
  /** The player's picks so far, in both roles and in the current role. */
  readonly picks: readonly Move[];
  readonly picksInRole: readonly Move[];
  /** What was picked against the player in the current role. */
  readonly answers: readonly Move[];
}

/** One model of how a player picks. */
interface Guesser {
  /** The model's weight before any pick has been seen. */
  readonly trust: number;
  guess(clues: Clues): Odds;
  learn?(clues: Clues, pick: Move): void;
}

const LEARNING_RATE = 0.06;
/** A pick whose weight has faded below this no longer counts. */
const SMALLEST_WEIGHT = 0.02;
const LONGEST_MATCH = 12;
const FURTHEST_BACK = 150;
/** The chance, on each ball, that a player changes style. It lets a model that has been wrong regain weight. */
const SWITCH_CHANCE = 0.003;

/** How often each number was picked, where each pick weighs `fading` times the pick after it. No number gets 0. */
function favourites(picks: readonly Move[], fading: number): Odds {
  const counts = PICKS.map(() => 0.3);
  let weight = 1;
  for (let index = picks.length - 1; index >= 0 && weight > SMALLEST_WEIGHT; index--) {
    const slot = (picks[index] ?? 1) - 1;
    counts[slot] = (counts[slot] ?? 0) + weight;
    weight *= fading;
  }
  return normalised(counts);
}

/** Finds earlier runs that match the latest picks, and votes for what followed each. A longer match has more votes. */
function sequels(picks: readonly Move[]): Odds {
  const votes = PICKS.map(() => 0.5);
  const last = picks.length - 1;
  for (let next = last; next > Math.max(0, last - FURTHEST_BACK); next--) {
    let length = 0;
    while (length < LONGEST_MATCH && picks[next - 1 - length] === picks[last - length]) length += 1;
    const slot = (picks[next] ?? 1) - 1;
    if (length > 0) votes[slot] = (votes[slot] ?? 0) + 3 ** length;
  }
  return normalised(votes);
}

/** Starts with the habits of people in general and learns this player's, for both roles together or for each. */
function ownHabits(trust: number, history: 'picks' | 'picksInRole'): Guesser {
  const batting = [...PEOPLES_LEANINGS];
  const leanings = {batting, bowling: history === 'picks' ? batting : [...PEOPLES_LEANINGS]};
  return {
    trust,
    guess: (clues) => habitOdds(leanings[clues.role], clues[history]),
    learn: (clues, pick) => leanTowards(leanings[clues.role], clues[history], pick, LEARNING_RATE),
  };
}

/** Mixes in some even odds, so that one miss cannot take a model's weight to 0. */
const hedged = (trust: number, doubt: number, guess: Guesser['guess']): Guesser => ({
  trust,
  guess: (clues) => blend(guess(clues), EVEN_ODDS, doubt),
});

/** Models a player who predicts the other side with `expected`, and makes the best reply. */
const outguessing = (expected: (answers: readonly Move[]) => Odds): Guesser =>
  hedged(0.5, 0.4, ({role, gains, answers}) => only(bestPick(payoffs(role, gains, expected(answers)))));

const EQUILIBRIUM = hedged(8, 0.005, ({equilibrium}) => equilibrium);

const freshGuessers = (): Guesser[] => [
  EQUILIBRIUM,
  {trust: 30, guess: ({picks}) => habitOdds(PEOPLES_LEANINGS, picks)},
  // People who play for runs keep their habits, among the numbers that are worth picking.
  {
    trust: 8,
    guess: ({picks, equilibrium}) => combined(habitOdds(PEOPLES_LEANINGS, picks), blend(equilibrium, EVEN_ODDS, 0.4)),
  },
  ownHabits(10, 'picks'),
  ownHabits(5, 'picksInRole'),
  hedged(3, 0.02, ({picksInRole}) => favourites(picksInRole, 0.95)),
  hedged(3, 0.02, ({picks}) => favourites(picks, 0.6)),
  hedged(3, 0.02, ({picks}) => sequels(picks)),
  hedged(2, 0.02, ({picksInRole}) => sequels(picksInRole)),
  ...[0.98, 0.8, 0.01].map((fading) => outguessing((answers) => favourites(answers, fading))),
  outguessing(sequels),
];

export interface Prediction {
  readonly odds: Odds;
  /** The chance that the player is using the equilibrium, and so has no habits to find. */
  readonly unreadable: number;
  reveal(pick: Move, answer: Move): void;
}

/** Predicts one player's picks with several models, each weighted by how well it has predicted so far (Bayes' rule). */
export class Reader {
  readonly #guessers = freshGuessers();
  readonly #firstBeliefs = normalised(this.#guessers.map(({trust}) => trust));
  #beliefs = this.#firstBeliefs;
  readonly #picks: Move[] = [];
  readonly #byRole: Record<Role, {picksInRole: Move[]; answers: Move[]}> = {
    batting: {picksInRole: [], answers: []},
    bowling: {picksInRole: [], answers: []},
  };

  predict({role, situation}: BallTurn): Prediction {
    const {gains, [role]: equilibrium} = solve(situation);
    const {picksInRole, answers} = this.#byRole[role];
    const clues: Clues = {role, gains, equilibrium, picks: this.#picks, picksInRole, answers};
    const guesses = this.#guessers.map((guesser) => guesser.guess(clues));
    const chancesOf = (pick: Move): number[] => guesses.map((guess) => guess[pick - 1] ?? 0);
    return {
      odds: PICKS.map((pick) => weighted(this.#beliefs, chancesOf(pick))),
      unreadable: this.#beliefs[this.#guessers.indexOf(EQUILIBRIUM)] ?? 0,
      reveal: (pick, answer) => {
        this.#beliefs = blend(combined(this.#beliefs, chancesOf(pick)), this.#firstBeliefs, SWITCH_CHANCE);
        for (const guesser of this.#guessers) guesser.learn?.(clues, pick);
        this.#picks.push(pick);
        picksInRole.push(pick);
        answers.push(answer);
      },
    };
  }
}
