import type {Verdict} from './coach.ts';
import type {Seat} from './rules.ts';

/** What a game tells a bot, and the bot's author. */
export interface BotSupport<Options = unknown, State = unknown> {
  /** The `view` of a turn. It is made from the seat's own view, so it can hold no secret. */
  view(view: State, seat: Seat): object;
  /** For a game whose options hold something that the players do not know yet. */
  knownOptions?(options: Options, view: State): object;
  /** What kind of mistake a move was, if it was one, in words that follow "it": "missed a win". */
  mistakeIn(verdict: Verdict, before: State): string | undefined;
}
