import type {Random} from '../core/random.ts';
import type {Quiz} from './game.ts';
import type {Move} from './rules.ts';

/** A game's own plain-mode script for a person against the computer, used in place of the usual one. */
export interface Script<Options> {
  run(host: Host<Options>): Promise<void>;
}

/** Says lines and reads answers. Asking throws when the input has ended, which unwinds the script. */
export interface Voice {
  say(line: string): void;
  ask(prompt: string): Promise<string>;
}

/** Asks until the answer is right. */
export async function askQuiz(voice: Voice, {question, correct}: Quiz): Promise<void> {
  for (;;) {
    const correction = correct(await voice.ask(question));
    if (correction === undefined) return;
    voice.say(correction);
  }
}

/** What plain mode lends to a script. */
export interface Host<Options = unknown> extends Voice {
  /** What every round is played with. */
  readonly options: Options;
  readonly random: Random;
  /** Set when the command line has already said who goes first. */
  readonly personStarts?: boolean;
  /** Whether a level of the computer was asked for. */
  readonly hasLevel: boolean;
  /** Asks until the answer is yes or no. The end of input is a no. */
  confirm(question: string): Promise<boolean>;
  startRound(personStarts: boolean): ScriptRound;
}

/** One refereed game. Its `ask` also deals with the words `hint`, `undo`, `resign`, `help` and `quit`. */
export interface ScriptRound extends Voice {
  moves(): readonly Move[];
  isOver(): boolean;
  /** The move of the computer at the level that was asked for. */
  think(): Promise<Move>;
  /** Plays for whoever's turn it is. Resolves once any result is stored. */
  play(move: Move): Promise<void>;
}

/** Thrown by a round when an undo, a resignation or a forfeit has changed the game under the question. */
export class RoundChanged extends Error {}
