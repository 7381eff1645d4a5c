import {valueOrFail} from '../core/failure.ts';
import {isBotName, sameName} from '../core/players/players.ts';
import type {Result} from '../core/result.ts';
import {gameWithId} from '../games/catalogue.ts';
import {replay, type Seat} from '../games/rules.ts';
import type {FinishedGame, Recorded} from '../league/league.ts';

export interface Conclusion {
  readonly game: FinishedGame;
  /** Given up too early to count. */
  readonly isAborted?: boolean;
  /** A sentence on why a seat forfeited. */
  readonly forfeitReason?: string;
  /** The league's receipt, or why the result is not stored yet. */
  readonly stored: Result<Recorded>;
}

export const seatOf = ({players}: FinishedGame, name: string): Seat => (sameName(players[0], name) ? 0 : 1);

/** One of the moments that a replay can stop at. */
export interface Step {
  readonly state: unknown;
  /** How many moves have been made. */
  readonly moves: number;
}

/** The start, then the game after each move. Two secret picks make one step, since neither shows alone. */
export function stepsOf({game, options, moves}: Pick<FinishedGame, 'game' | 'options' | 'moves'>): Step[] {
  const {rules} = gameWithId(game);
  return valueOrFail(replay(rules, options, moves))
    .states.map((state, made) => ({state, moves: made}))
    .filter((step) => rules.movesOf(step.state).length === step.moves);
}

export function finalState({game, options, moves}: FinishedGame): unknown {
  return valueOrFail(replay(gameWithId(game).rules, options, moves)).final;
}

/** "Ann wins!", "Ann wins: Bob resigned." or "It is a draw." */
export function describeResult({players, winner, ending}: FinishedGame): string {
  if (winner === null) return 'It is a draw.';
  const loser = players.find((name) => !sameName(name, winner));
  return ending === 'played' ? `${winner} wins!` : `${winner} wins: ${loser} ${ending}.`;
}

/** Why a result has changed nobody's rating, if it has not. */
export function describeStorage({game, isAborted, stored}: Conclusion): string | undefined {
  if (!stored.ok) return `This result is not saved. ${stored.reason}`;
  if (stored.value.alreadyHeld) {
    return `This game had already ended in another window, and counts once: ${describeResult(stored.value.game)}`;
  }
  if (isAborted) return 'Does not count: it ended before both players had moved.';
  if (game.rated && game.players.some(isBotName)) return "Counts in the bots' table only.";
  return game.rated ? undefined : 'Practice: kept in the history, but not counted in the league.';
}

/** Who made the move at this place in the game's list. */
export function seatOfMove({game, options, moves}: FinishedGame, index: number): Seat {
  const {rules} = gameWithId(game);
  return rules.waitingFor(valueOrFail(replay(rules, options, moves.slice(0, index))).final)[0] ?? 0;
}
