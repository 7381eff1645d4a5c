// Going through the saved games on disk. A failure is only logged, since one bad game must not stop the server.

import {isHuman, type Player, samePlayer} from '../core/players/players.ts';
import {tryTo} from '../core/result.ts';
import type {League, SavedGame} from '../league/league.ts';

type Log = (line: string) => void;

/** Calls `restore` with each game between remote players that the last server left unfinished. */
export function restoreGames(league: League, log: Log, restore: (saved: SavedGame) => void): void {
  for (const saved of league.savedGames.all().filter(({venue}) => venue !== 'local')) {
    const {id, players, venue} = saved;
    const restored = tryTo(() => {
      // A guest cannot come back, and bots that were playing each other start a new game.
      if (players.some(({kind}) => kind === 'guest') || !players.some(isHuman)) league.savedGames.remove(id);
      else if (venue === 'ssh-versus') restore(saved);
    });
    if (!restored.ok) log(`game ${id} could not be taken up: ${restored.reason}`);
  }
}

export function discardComputerGames(league: League, log: Log, owner: Player): void {
  const cleared = tryTo(() => {
    for (const {id, venue, players} of league.savedGames.all()) {
      if (venue === 'ssh-solo' && players.some((player) => samePlayer(player, owner))) league.savedGames.remove(id);
    }
  });
  if (!cleared.ok) log(`the games of ${owner.name} could not be cleared away: ${cleared.reason}`);
}
