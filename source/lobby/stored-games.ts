// What the lobby does with the games on disk. A failure is logged, since one game must not stop the server.

import {reasonFor} from '../core/failure.ts';
import {isHuman} from '../core/players/players.ts';
import type {League} from '../league/league.ts';
import {Referee} from '../play/referee.ts';

type Log = (line: string) => void;

/** Hands over each game between two people that the last server left unfinished. */
export function restoreGames(
  league: League,
  log: Log,
  runningTime: () => number,
  takeUp: (referee: Referee) => void,
): void {
  for (const saved of league.savedGames().filter(({venue}) => venue !== 'local')) {
    try {
      // A guest has no key to come back with, and bots on their own just start again.
      if (saved.players.some(({kind}) => kind === 'guest') || !saved.players.some(isHuman))
        league.removeSavedGame(saved.id);
      else if (saved.venue === 'ssh-versus') {
        const referee = new Referee(league, saved, runningTime);
        if (!referee.conclusion) takeUp(referee);
      }
    } catch (error) {
      log(`game ${saved.id} could not be taken up: ${reasonFor(error)}`);
    }
  }
}

export function discardComputerGames(league: League, log: Log, name: string): void {
  try {
    for (const {id, venue, players} of league.savedGames()) {
      if (venue === 'ssh-solo' && players.some((player) => player.name === name)) league.removeSavedGame(id);
    }
  } catch (error) {
    log(`the games of ${name} could not be cleared away: ${reasonFor(error)}`);
  }
}
