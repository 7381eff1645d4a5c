import type {Move} from '../../rules.ts';
import {PICKS} from '../innings.ts';
import {equilibriumValue, normalised, type Odds, solveBall} from '../solver/equilibrium.ts';
import {stakesAt} from '../solver/values.ts';
import {type Clues, EQUILIBRIUM, freshGuessers} from './guessers.ts';
import {blend, combined, weighted} from './payoffs.ts';
import type {Role, Turn} from './turns.ts';

/** The chance, on each ball, that a player changes their ways. It keeps a discredited guesser within reach. */
const FICKLENESS = 0.003;

export interface Prediction {
  readonly odds: Odds;
  /** How likely it is that they are playing the equilibrium, and have no habits to find. */
  readonly unreadable: number;
  /** Tells the reader what they picked, and what was picked against them. */
  reveal(pick: Move, answer: Move): void;
}

/** Predicts one player's picks. Each guesser is believed by how well it foresaw the picks so far (Bayes' rule). */
export class Reader {
  readonly #guessers = freshGuessers();
  readonly #firstBeliefs = normalised(this.#guessers.map(({trust}) => trust));
  #beliefs = this.#firstBeliefs;
  readonly #picks: Move[] = [];
  readonly #byRole: Record<Role, {picksInRole: Move[]; answers: Move[]}> = {
    batting: {picksInRole: [], answers: []},
    bowling: {picksInRole: [], answers: []},
  };

  predict({role, position}: Turn): Prediction {
    const stakes = stakesAt(position, equilibriumValue);
    const {picksInRole, answers} = this.#byRole[role];
    const equilibrium = solveBall(stakes)[role];
    const clues: Clues = {role, gains: stakes.gains, equilibrium, picks: this.#picks, picksInRole, answers};
    const guesses = this.#guessers.map((guesser) => guesser.guess(clues));
    const chancesOf = (pick: Move): number[] => guesses.map((guess) => guess[pick - 1] ?? 0);
    return {
      odds: PICKS.map((pick) => weighted(this.#beliefs, chancesOf(pick))),
      unreadable: this.#beliefs[this.#guessers.indexOf(EQUILIBRIUM)] ?? 0,
      reveal: (pick, answer) => {
        this.#beliefs = blend(combined(this.#beliefs, chancesOf(pick)), this.#firstBeliefs, FICKLENESS);
        for (const guesser of this.#guessers) guesser.learn?.(clues, pick);
        this.#picks.push(pick);
        picksInRole.push(pick);
        answers.push(answer);
      },
    };
  }
}
