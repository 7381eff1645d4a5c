import type {Result} from '../core/result.ts';
import type {Verdict} from './coach.ts';
import type {Chosen} from './formats.ts';
import type {Seat} from './rules.ts';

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
