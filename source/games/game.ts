import type {Level} from '../core/players/players.ts';
import type {Result} from '../core/result.ts';
import type {Coach, Verdict} from './coach.ts';
import type {Controls} from './moves.ts';
import type {Narrator} from './narrator.ts';
import type {Rules, Seat} from './rules.ts';
import type {Scene} from './scene.ts';
import type {Chosen, Setup} from './setup.ts';
import type {Stats} from './stats.ts';
import type {Analyser, Lesson, Puzzle} from './teaching.ts';

export type {Chosen};

/** Everything that the rest of the app knows about a game. */
export interface Game<Options = unknown, State = unknown> {
  /** The game's command, and its name in stored data. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** The rules in paragraphs, with the limits of the chosen format. */
  howToPlay(chosen: Chosen): readonly string[];
  /** Weakest first. */
  readonly levels: readonly [GameLevel, ...GameLevel[]];
  readonly rules: Rules<Options, State>;
  controls(view: State): Controls;
  /** A few words on how the game stands, which also suit a finished game: "7x7, 12 moves". */
  describe(state: State): string;
  /** Both seats move at once without seeing each other's move, so there is no undo. */
  readonly secret?: boolean;
  /** What a replay calls each step, if not "Move": "Ball". */
  step?(options: Options): string;
  /** A break in play, such as the end of an innings, that a player at a screen dismisses before moving again. */
  pause?(view: State): Pause | undefined;

  readonly setup: Setup<Options>;
  readonly stats: Stats<State>;
  readonly bots: BotSupport<Options, State>;
  readonly load: Loaders<Options, State>;
}

/** The heavy parts of a game. Each is imported when it is first needed, so that the app starts quickly. */
interface Loaders<Options, State> {
  coach(): Promise<Coach<Options, State>>;
  narrator(): Promise<Narrator<State>>;
  scene(): Promise<Scene<State>>;
  oracle(): Promise<Oracle>;
  analyser?(): Promise<Analyser<State>>;
  puzzles?(): Promise<readonly Puzzle<Options, State>[]>;
  lessons?(): Promise<readonly Lesson<Options, State>[]>;
}

export interface GameLevel {
  readonly level: Level;
  /** Fixed, as fitted by `npm run bench -- ladder`. */
  readonly rating: number;
  /** What the level sees and misses, in at most 54 columns. */
  readonly about: string;
}

export interface Pause {
  /** Unique among the pauses of one game. */
  readonly id: number;
  /** Replaces the header's status during the pause: "match 1 of 3". */
  readonly status: string;
  /** What dismissing the pause does: "start the chase". */
  readonly next: string;
}

/** What a game tells a bot, and the bot's author. */
export interface BotSupport<Options = unknown, State = unknown> {
  /** The `view` field of a turn message. It is made from the seat's own view, so it holds no secret. */
  view(view: State, seat: Seat): object;
  /** The options without whatever the players must not know yet, such as the next toss. */
  knownOptions?(options: Options, view: State): object;
  /** The kind of mistake that a move was, if any, as a phrase with no subject: "missed a win". */
  mistakeIn(verdict: Verdict, before: State): string | undefined;
}

/** Answers `tuckshop solve`, a line at a time. */
export interface Oracle {
  /** `line` is trimmed and not blank. */
  answer(line: string, question: Question): Promise<Result<string>>;
}

export interface Question {
  readonly size?: string;
  /** The format that was asked for, already checked. */
  readonly chosen?: Chosen;
  readonly asks: 'score' | 'weak' | 'columns' | 'best';
  readonly threads?: number;
  readonly book: boolean;
  readonly seed?: number;
}
