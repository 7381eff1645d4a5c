import {Failure} from '../core/failure.ts';
import {gameWithId} from '../games/catalogue.ts';
import {replay} from '../games/rules.ts';
import {titleWithFormat} from '../games/variants.ts';
import type {FinishedGame, League, SavedGame} from '../league/league.ts';

/** The state that a saved game's turns lead to. */
export function stateOf({game, options, turns}: SavedGame): unknown {
  const played = replay(gameWithId(game).rules, options, turns);
  if (!played.ok) throw new Failure(`That saved game is damaged. ${played.reason}`);
  return played.value.final;
}

interface Changes {
  readonly onDisk?: SavedGame;
  readonly finished?: FinishedGame;
  readonly moved?: Pick<SavedGame, 'turns' | 'conceded'>;
  readonly assisted?: boolean;
}

/** What other windows have done to a game since its file held `known`. */
export function changesElsewhere(league: League, id: string, known: SavedGame | undefined): Changes {
  try {
    const onDisk = league.savedGame(id);
    // Discarding a game must not hide a hint, or a ball that was tried.
    if (!onDisk) return known ? {finished: league.find(id), assisted: true} : {};
    const {turns, conceded, assisted} = onDisk;
    const isSame = !conceded && String(turns) === String(known?.turns ?? []);
    return {onDisk, assisted, moved: isSame ? undefined : {turns, conceded}};
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Play goes on, and the save that follows reports the disk's trouble.
    return {onDisk: known};
  }
}

/** How a saved game stands, with no secret in it: "7x7, 12 moves". */
export function progressOfSaved(saved: SavedGame): string {
  const game = gameWithId(saved.game);
  return game.describe(game.rules.viewFor(stateOf(saved), 'spectator'));
}

export const describeSaved = (saved: SavedGame): string =>
  `${titleWithFormat(gameWithId(saved.game), saved.options)}: ${saved.players[0].name} against ${saved.players[1].name}, ${progressOfSaved(saved)}`;
