import type {Level} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import type {Result} from '../core/result.ts';
import type {Column} from '../core/text/table.ts';
import type {Analyser} from './analyser.ts';
import type {BotSupport} from './bots.ts';
import type {Coach} from './coach.ts';
import type {Script} from './dialogue.ts';
import type {Chosen, Formats} from './formats.ts';
import type {Narrator} from './narrator.ts';
import type {Oracle} from './oracle.ts';
import type {Move, Pair, Rules, Seat} from './rules.ts';
import type {Scene} from './scene.ts';
import type {Lesson, Puzzles} from './teaching.ts';

/** Everything that the rest of the app knows about a game. The heavy parts load when they are first needed. */
export interface Game<Options = unknown, State = unknown> {
  /** The game's command, and its name in stored data. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** Paragraphs, with the limits of the game that these choices make. A choice that is left out takes its default. */
  howToPlay(chosen: Chosen): readonly string[];
  /** Weakest first. */
  readonly levels: readonly [GameLevel, ...GameLevel[]];
  readonly rules: Rules<Options, State>;
  /** How the coming move is entered. */
  controls(view: State): Controls;
  /** Both seats move at once and unseen, so nothing can be undone. */
  readonly secret?: boolean;
  /** What a replay steps through, where that is not a move: "Ball". */
  step?(options: Options): string;
  /** A break that each player at a screen sees out before they can move again. */
  pause?(view: State): Pause | undefined;
  /** What is settled before the first move. */
  readonly choices: readonly Choice[];
  /** Other limits to play it with. What is chosen of them goes beside the choices, and into the options. */
  readonly formats?: Formats;
  /** A named format that has its own item in the game's menu. */
  readonly featured?: {readonly format: string; readonly label: string};
  /** Against the computer, the player is asked whether to go first or second. */
  readonly asksWhoStarts?: boolean;
  /** `chosen` holds a value for each choice, by its id. */
  optionsFor(chosen: Chosen, random: Random): Options;
  /** The choices that led to these options, so that a rematch can make them again. */
  chosenIn(options: Options): Chosen;
  /** A few words on how things stand, which also suit a finished game: "7x7, 12 moves". */
  describe(state: State): string;
  /** Fields that this game adds to `history --json`. */
  details?(state: State): Readonly<Record<string, unknown>>;
  /** What a finished game offers to the league's records. */
  feats(state: State): readonly Feat[];
  readonly career?: Career<State>;
  /** Pages of statistics, open during the game, after it and from the history. */
  readonly sheets?: readonly Sheet<State>[];

  loadBotSupport(): Promise<BotSupport<Options, State>>;
  loadCoach(): Promise<Coach<Options, State>>;
  loadNarrator(): Promise<Narrator<State>>;
  loadOracle(): Promise<Oracle>;
  loadScene(): Promise<Scene<State>>;
  loadAnalyser?(): Promise<Analyser<State>>;
  loadScript?(): Promise<Script<Options>>;
  loadPuzzles?(): Promise<Puzzles<Options, State>>;
  loadLessons?(): Promise<readonly Lesson<Options, State>[]>;
}

/** One of the computer's levels at one game. */
export interface GameLevel {
  readonly level: Level;
  /** Fixed, as fitted by `npm run bench -- ladder`. */
  readonly rating: number;
  /** What it sees and what it misses, in at most 54 columns. */
  readonly about: string;
}

/** How a move is entered. */
export interface Controls {
  /** Every move there is, left to right. */
  readonly moves: readonly Move[];
  /** Where the cursor starts. */
  readonly start: Move;
  /** What a move is called, and what playing one is called: "column" and "drop". */
  readonly noun: string;
  readonly verb: string;
  /** Keys besides Enter that play the move under the cursor. */
  readonly playKeys?: readonly string[];
  /** A number plays at once, and is never shown. */
  readonly secret?: boolean;
  /** The moves go by these words, and not by their numbers. */
  readonly words?: Words;
  /** A question to get right before this move is played. */
  quiz?(move: Move): Quiz;
}

/** A word for each move from 1 up: odd and even. */
export type Words = readonly string[];

export interface Pause {
  /** Differs from that of every other pause in the game. */
  readonly id: number;
  /** For the header, in place of how the game stands: "match 1 of 3". */
  readonly status: string;
  /** What going on does: "start the chase". */
  readonly next: string;
}

export interface Quiz {
  /** "64 + 7 = ". */
  readonly question: string;
  /** Nothing for the right answer, and otherwise what to say before asking again. */
  correct(typed: string): string | undefined;
}

export type {Chosen};

export interface Choice {
  /** Also the name of its command-line option. */
  readonly id: string;
  readonly label: string;
  /** The first is the default. */
  readonly values: readonly [ChoiceValue, ...ChoiceValue[]];
  /** The value belongs to the first seat, and the second seat gets the other one: a team. */
  readonly takesSides?: boolean;
  /** A player can name a side of their own, to play in place of the one in their seat. */
  readonly naming?: Naming;
}

/** What there is to name, starting with the side itself. */
export interface Naming {
  readonly labels: readonly string[];
  /** Names to start from, one for each label. */
  readonly suggested: readonly string[];
  /** Gives the names back tidied. */
  check(names: readonly unknown[]): Result<readonly string[]>;
}

export interface ChoiceValue {
  readonly value: string;
  readonly label: string;
  /** Lines shown while it is being chosen. */
  about(chosen: Chosen): readonly string[];
}

/** A candidate for one of the league's records. Of the feats with one title, the highest merit holds it. */
export interface Feat {
  readonly title: string;
  readonly seat: Seat;
  readonly merit: number;
  readonly figure: string;
}

/** Running totals that a player's page shows. */
export type Totals = Readonly<Record<string, number>>;

export interface Career<State> {
  totalsIn(finished: State, seat: Seat): Totals;
  sum(all: readonly Totals[]): Totals;
  describe(totals: Totals): readonly (readonly [label: string, figure: string])[];
}

export interface Sheet<State> {
  /** One word, for its tab. */
  readonly tab: string;
  readonly title: string;
  /** `width` is 36 or more. */
  sections(snapshot: Snapshot<State>, width: number): readonly Section[];
}

/** A game as far as it has got. */
export interface Snapshot<State = unknown> {
  readonly view: State;
  readonly names: Pair<string>;
  /** The view alone cannot say, since a game can be given up at any point. */
  readonly isOver: boolean;
}

/** Paragraphs and tables that belong together. */
export type Section = readonly (Prose | Figures)[];

export interface Prose {
  readonly text: string;
  readonly tone?: 'heading' | 'muted';
}

export interface Figures {
  readonly columns: readonly Column<unknown>[];
  readonly rows: readonly unknown[];
}
