import {Referee} from '../play/referee.ts';
import type {Pairing} from '../tournament/pairing.ts';
import {pairingsOf, progressOf} from '../tournament/progress.ts';
import type {Tournament} from '../tournament/tournament.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import type {Session} from './session.ts';

/** At one keyboard the games are played one at a time: the one that was begun, or else the first that is due. */
export function nextPairing(tournament: Tournament): Pairing | undefined {
  const pairings = pairingsOf(progressOf(tournament));
  return pairings.find(({state}) => state === 'playing') ?? pairings.find(({state}) => state === 'due');
}

export function nextLocalGame(session: Session, tournaments: Tournaments, tournament: Tournament): Referee | undefined {
  const pairing = nextPairing(tournament);
  if (!pairing) return undefined;
  const begun = session.league.savedGames().find(({id}) => id === pairing.gameId);
  const referee = new Referee(session.league, begun ?? tournaments.gameFor(tournament, pairing, session.random));
  referee.store();
  return referee;
}
