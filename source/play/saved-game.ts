import {Failure} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import {replay} from '../games/rules.ts';
import {titleWithFormat} from '../games/variants.ts';
import type {SavedGame} from '../league/league.ts';

/** The state that a saved game's turns lead to. */
export function stateOf({game, options, turns}: SavedGame): unknown {
  const played = replay(gameWithId(game).rules, options, turns);
  if (!played.ok) throw new Failure(`That saved game is damaged. ${played.reason}`);
  return played.value.final;
}

/** How a saved game stands, with no secret in it: "7x7, 12 moves". */
export function progressOfSaved(saved: SavedGame): string {
  const game = gameWithId(saved.game);
  return game.describe(game.rules.viewFor(stateOf(saved), 'spectator'));
}

export const describeSaved = (saved: SavedGame): string =>
  `${titleWithFormat(gameWithId(saved.game), saved.options)}: ${saved.players[0].name} against ${saved.players[1].name}, ${progressOfSaved(saved)}`;
