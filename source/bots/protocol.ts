// The lines that a bot is sent. docs/bots.md describes them.

import type {Game} from '../games/game.ts';
import type {Move, Seat} from '../games/rules.ts';
import type {Ending} from '../league/league.ts';

/** For each move, unless `--time` says otherwise. */
export const MOVE_MS = 1000;
/** On top of `ms`, for a bot's first answer, unless `--start-time` says otherwise. */
export const START_UP_MS = 5000;

export interface Turn {
  readonly type: 'turn';
  readonly game: string;
  readonly options: unknown;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly legal: readonly Move[];
  readonly view: object;
  readonly ms: number;
}

export interface GameResult {
  readonly type: 'result';
  readonly game: string;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly winner: Seat | null;
  readonly ending: Ending;
}

/** What stays the same through one game. */
export interface Terms {
  readonly game: Game;
  readonly options: unknown;
  readonly ms: number;
}

/** `view` is the seat's own. */
export const turnFor = ({game, options, ms}: Terms, view: unknown, seat: Seat): Turn => ({
  type: 'turn',
  game: game.id,
  options: game.bots.knownOptions?.(options, view) ?? options,
  seat,
  moves: game.rules.movesOf(view),
  legal: game.rules.legalMoves(view),
  view: game.bots.view(view, seat),
  ms,
});

export const resultFor = (
  {game, moves, ending}: Pick<GameResult, 'game' | 'moves' | 'ending'>,
  winner: Seat | undefined,
  seat: Seat,
): GameResult => ({type: 'result', game, seat, moves, winner: winner ?? null, ending});

/** A bot, however it is reached. It is asked one thing at a time. */
export interface Respondent {
  /** A legal move, or else it rejects with a `BotFault`. */
  ask(turn: Turn): Promise<Move>;
  tell(result: GameResult): void;
}
