// The lines that a bot is sent, and the faults that it forfeits by. docs/bots.md describes them.

import type {Game} from '../games/game.ts';
import type {Move, Seat} from '../games/rules.ts';
import {winningSeatOf} from '../league/check-game.ts';
import type {FinishedGame} from '../league/league.ts';
import type {Referee} from '../play/referee.ts';
import type {Agent} from '../play/seat-driver.ts';

/** A bot's time for each move, unless `--time` says otherwise. */
export const MOVE_MS = 1000;
/** The extra time for a bot's first answer, unless `--start-time` says otherwise. */
export const START_UP_MS = 5000;

/** `view` is the seat's own. */
export const turnMessage = (game: Game, options: unknown, view: unknown, seat: Seat, ms: number) => ({
  type: 'turn',
  game: game.id,
  options: game.bots.knownOptions?.(options, view) ?? options,
  seat,
  moves: game.rules.movesOf(view),
  legal: game.rules.legalMoves(view),
  view: game.bots.view(view, seat),
  ms,
});

type Finished = Pick<FinishedGame, 'game' | 'moves' | 'ending'>;

export function resultMessage({game, moves, ending}: Finished, winner: Seat | undefined, seat: Seat) {
  return {type: 'result', game, seat, moves, winner: winner ?? null, ending};
}

export type TurnMessage = ReturnType<typeof turnMessage>;
export type ResultMessage = ReturnType<typeof resultMessage>;

/** `silent` means that the bot has never answered. `wrong` covers every fault that needs no special handling. */
type FaultKind = 'wrong' | 'endless' | 'silent' | 'gone' | 'unstarted';

/** Why a bot forfeits. A message says what the bot did, and then the likely cause. */
export class BotFault extends Error {
  constructor(
    message: string,
    readonly kind: FaultKind = 'wrong',
  ) {
    super(message.trim());
  }
}

export const hungUp = (): BotFault =>
  new BotFault('It closed its output, or hung up. It has probably crashed: see its standard error.', 'gone');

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
