import {Failure} from '../../core/failure.ts';
import {type Player, playerKey} from '../../core/players/players.ts';
import type {SavedGame} from '../../league/league.ts';
import type {ManagedLeague} from '../../league/management.ts';
import {MOST_SAVED_GAMES} from './limits.ts';

/** The league as one player gets it. Past the limit a game can still be played, but is not kept if it is left. */
export function withQuota(league: ManagedLeague, owner: Player): ManagedLeague {
  const isTheirs = ({venue, players}: SavedGame): boolean =>
    venue === 'ssh-solo' && players.some((player) => playerKey(player) === playerKey(league.directory.lookUp(owner)));
  // Counting reads the folder, so it is done once for a game and not for each move.
  let admitted: string | undefined;

  return {
    ...league,
    saveGame(game) {
      if (game.id !== admitted) {
        const kept = league.savedGames().filter(isTheirs);
        if (kept.length >= MOST_SAVED_GAMES && !kept.some(({id}) => id === game.id)) {
          throw new Failure(`You have ${kept.length} games waiting. Finish one under Continue.`);
        }
        admitted = game.id;
      }
      league.saveGame(game);
    },
  };
}
