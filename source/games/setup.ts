import type {Random} from '../core/random.ts';
import type {Result} from '../core/result.ts';
import type {Chosen, Formats} from './formats.ts';
import type {Seat} from './rules.ts';

/** What the set-up forms and the command line settle before the first move. */
export interface Setup<Options = unknown> {
  readonly board?: Choice;
  /** The built-in teams. The first seat gets the chosen team, and the second seat gets the other. */
  readonly side?: SideChoice;
  /** The other limits that the game can be played with. */
  readonly formats?: Formats;
  /** A named format that has its own item in the game's menu. */
  readonly featured?: {readonly format: string; readonly label: string};
  /** Against the computer, the player is asked whether to go first or second. */
  readonly asksWhoStarts?: boolean;
  /** `chosen` holds the board, the side and each part of the format, by id. */
  optionsFor(chosen: Chosen, random: Random): Options;
  /** The choices that led to these options, for a rematch. */
  chosenIn(options: Options): Chosen;
}

export interface Choice {
  /** Also the name of the choice's command-line option. */
  readonly id: string;
  readonly label: string;
  /** The first value is the default. */
  readonly values: readonly [ChoiceValue, ...ChoiceValue[]];
}

export interface ChoiceValue {
  readonly value: string;
  readonly label: string;
  /** Lines shown while this value is highlighted. */
  about(chosen: Chosen): readonly string[];
}

/** A player may also name a side of their own, which is a list of names: the side's, then its members'. */
export interface SideChoice extends Choice {
  readonly labels: readonly string[];
  /** A default name for each label. */
  readonly suggested: readonly string[];
  /** Returns the names tidied, or the reason for refusing one. */
  check(names: readonly unknown[]): Result<readonly string[]>;
}

/** Safe, because no name can hold a line break. */
const SEPARATOR = '\n';

/** The names of this seat's own side: empty if the seat plays a built-in side, undefined if that is not settled. */
export const ownSideIn = (chosen: Chosen, seat: Seat): readonly string[] | undefined =>
  chosen[`side${seat}`]?.split(SEPARATOR).filter(Boolean);

export const withOwnSide = (chosen: Chosen, seat: Seat, names: readonly string[] | undefined): Chosen => {
  const {[`side${seat}`]: _, ...others} = chosen;
  return names ? {...others, [`side${seat}`]: names.join(SEPARATOR)} : others;
};
