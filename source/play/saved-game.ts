import {Failure} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {SavedGame} from '../league/league.ts';

/** The state that a waiting game's turns lead to. */
export function stateOf({game, options, turns}: SavedGame): unknown {
  const {rules} = gameWithId(game);
  return turns.reduce((state, [seat, move]) => {
    const next = rules.play(state, seat, move);
    if (!next.ok) throw new Failure(`That saved game is damaged. ${next.reason}`);
    return next.value;
  }, rules.start(options));
}

/** How a waiting game stands, with no secret in it: "7x7, 12 moves". */
export function progressOfSaved(saved: SavedGame): string {
  const game = gameWithId(saved.game);
  return game.describe(game.rules.viewFor(stateOf(saved), 'spectator'));
}

export const describeSaved = (saved: SavedGame): string =>
  `${gameWithId(saved.game).title}: ${saved.players[0].name} against ${saved.players[1].name}, ${progressOfSaved(saved)}`;
