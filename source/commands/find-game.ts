import {Failure} from '../core/failure.ts';
import {quote} from '../core/text/text.ts';
import type {FinishedGame, League} from '../league/league.ts';

export function findFinished(league: League, id: string): FinishedGame {
  const isLast = id.toLowerCase() === 'last';
  const [game] = isLast ? league.history() : [league.find(id)];
  if (game) return game;
  throw new Failure(
    isLast ? 'No game has been finished yet.' : `There is no game ${quote(id)}. The history lists the ids.`,
  );
}
