import {valueOrFail} from '../core/failure.ts';
import {sameName} from '../core/players.ts';
import {gameWithId} from '../games/catalogue.ts';
import {replay, type Seat} from '../games/rules.ts';
import type {FinishedGame} from '../league/league.ts';

export const seatOf = ({players}: FinishedGame, name: string): Seat => (sameName(players[0], name) ? 0 : 1);

/** One of the moments that a replay can stop at. */
export interface Step {
  readonly state: unknown;
  /** How many moves have been made. */
  readonly moves: number;
}

/** The start, then the game after each move. Two secret picks make one step, since neither shows alone. */
export function stepsOf({game, options, moves}: FinishedGame): Step[] {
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
