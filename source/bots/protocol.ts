// The lines that a bot is sent. docs/bots.md describes them.

import type {Game} from '../games/game.ts';
import type {Move, Seat} from '../games/rules.ts';
import {winningSeatOf} from '../league/check-game.ts';
import type {GameEnding} from '../league/league.ts';
import type {Referee} from '../play/referee.ts';
import type {Agent} from '../play/seat-driver.ts';

/** A bot's time for each move, unless `--time` says otherwise. */
export const MOVE_MS = 1000;
/** The extra time for a bot's first answer, unless `--start-time` says otherwise. */
export const START_UP_MS = 5000;

export interface TurnMessage {
  readonly type: 'turn';
  readonly game: string;
  readonly options: unknown;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly legal: readonly Move[];
  readonly view: object;
  readonly ms: number;
}

export interface ResultMessage {
  readonly type: 'result';
  readonly game: string;
  readonly seat: Seat;
  readonly moves: readonly Move[];
  readonly winner: Seat | null;
  readonly ending: GameEnding;
}

/** `view` is the seat's own. */
export const turnMessage = (game: Game, options: unknown, view: unknown, seat: Seat, ms: number): TurnMessage => ({
  type: 'turn',
  game: game.id,
  options: game.bots.knownOptions?.(options, view) ?? options,
  seat,
  moves: game.rules.movesOf(view),
  legal: game.rules.legalMoves(view),
  view: game.bots.view(view, seat),
  ms,
});

export const resultMessage = (
  {game, moves, ending}: Pick<ResultMessage, 'game' | 'moves' | 'ending'>,
  winner: Seat | undefined,
  seat: Seat,
): ResultMessage => ({type: 'result', game, seat, moves, winner: winner ?? null, ending});

/** A local program or an SSH client. It is asked for one move at a time. */
export interface BotConnection {
  /** Resolves with a legal move, or rejects with a `BotFault`. */
  ask(turn: TurnMessage): Promise<Move>;
  tell(result: ResultMessage): void;
}

/** Puts a bot in a seat of a refereed game: the bot is asked for that seat's moves, and told the result. */
export function seatBot(bot: BotConnection, referee: Referee, seat: Seat, ms: number): Agent {
  const unsubscribe = referee.subscribe(() => {
    const finished = referee.conclusion?.game;
    if (!finished) return;
    unsubscribe();
    bot.tell(resultMessage(finished, winningSeatOf(finished), seat));
  });
  return async (signal) => {
    signal.throwIfAborted();
    return bot.ask(turnMessage(referee.game, referee.saved.options, referee.viewFor(seat), seat, ms));
  };
}
