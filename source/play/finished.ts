import {isBotName, sameName} from '../core/players/players.ts';
import {Failure, type Result, valueOrFail} from '../core/result.ts';
import {gameWithId, titleWithFormat} from '../games/catalogue.ts';
import {replay, type Seat} from '../games/rules.ts';
import type {FinishedGame, Recorded, SavedGame} from '../league/league.ts';

export interface Conclusion {
  readonly game: FinishedGame;
  /** The game was given up too early to count. */
  readonly isAborted?: boolean;
  /** A sentence on why a seat forfeited. */
  readonly forfeitReason?: string;
  /** The stored game and its rating changes, or why the result is not stored yet. */
  readonly stored: Result<Recorded>;
}

export const seatOf = ({players}: FinishedGame, name: string): Seat => (sameName(players[0], name) ? 0 : 1);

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

export function finalState(game: FinishedGame | SavedGame): unknown {
  const played = replay(gameWithId(game.game).rules, game.options, 'turns' in game ? game.turns : game.moves);
  if (!played.ok) throw new Failure(`That saved game is damaged. ${played.reason}`);
  return played.value.final;
}

/** "Ann wins!", "Ann wins: Bob resigned." or "It is a draw." */
export function describeResult({players, winner, ending}: FinishedGame): string {
  if (winner === null) return 'It is a draw.';
  const loser = players.find((name) => !sameName(name, winner));
  return ending === 'played' ? `${winner} wins!` : `${winner} wins: ${loser} ${ending}.`;
}

/** Why a result changed nobody's rating. Undefined for a result that counts as usual. */
export function describeStorage({game, isAborted, stored}: Conclusion): string | undefined {
  if (!stored.ok) return `This result is not saved. ${stored.reason}`;
  if (stored.value.alreadyHeld) {
    return `This game had already ended in another window, and counts once: ${describeResult(stored.value.game)}`;
  }
  if (isAborted) return 'Does not count: it ended before both players had moved.';
  if (game.rated && game.players.some(isBotName)) return "Counts in the bots' table only.";
  return game.rated ? undefined : 'Practice: kept in the history, but not counted in the league.';
}

/** The position in which the move at this index of the game's list was made. */
export const stateBefore = (game: FinishedGame, index: number): unknown =>
  finalState({...game, moves: game.moves.slice(0, index)});

/** How a saved game stands, with no secret in it: "7x7, 12 moves". */
export function progressOfSaved(saved: SavedGame): string {
  const game = gameWithId(saved.game);
  return game.describe(game.rules.viewFor(finalState(saved), 'spectator'));
}

export const describeSaved = (saved: SavedGame): string =>
  `${titleWithFormat(gameWithId(saved.game), saved.options)}: ${saved.players[0].name} against ${saved.players[1].name}, ${progressOfSaved(saved)}`;
