import {idOf, type Player} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {gameWithId} from '../games/catalogue.ts';
import {NOT_FOR_GUESTS} from '../league/pace.ts';
import {checkLevel, newId} from '../play/new-game.ts';
import {isKnockedOut} from './results.ts';
import {roundsIn} from './swiss.ts';
import {type Entrant, entrantOf, hasStarted, MOST_ENTRANTS, type Tournament} from './tournament.ts';

export const newEntrant = (player: Player): Entrant => ({id: idOf(player) ?? newId(), player});

/** Adds a player to a tournament, or brings back one who left. */
export function withEntry(tournament: Tournament, player: Player): Result<Tournament> {
  const {entrants, left, format, days, drawn = [], leaders} = tournament;
  const earlier = entrantOf(tournament, player);
  if (earlier && !left.includes(earlier.id)) return refuse(`${player.name} is already in.`);
  const level = checkLevel(gameWithId(tournament.game), player);
  if (!level.ok) return level;
  if (days && player.kind === 'guest') return refuse(NOT_FOR_GUESTS);
  if (leaders || (drawn.length > 0 && drawn.length >= roundsIn(tournament))) {
    return refuse('It is too late to join: the last round has been drawn.');
  }
  if (earlier && isKnockedOut(tournament, earlier.id)) return refuse(`${player.name} has been knocked out.`);
  if (earlier) return accept({...tournament, left: left.filter((id) => id !== earlier.id)});
  if (format === 'knockout' && hasStarted(tournament))
    return refuse('A knockout takes nobody new once it has started.');
  if (entrants.length >= MOST_ENTRANTS) return refuse(`A tournament has room for ${MOST_ENTRANTS} players.`);
  return accept({...tournament, entrants: [...entrants, newEntrant(player)]});
}

export function withoutEntry(tournament: Tournament, player: Player): Result<Tournament> {
  const {entrants, left, drawn} = tournament;
  const entrant = entrantOf(tournament, player);
  if (!entrant || left.includes(entrant.id)) return refuse(`${player.name} is not in this tournament.`);
  const wasPaired = drawn ? drawn.flat(2).includes(entrant.id) : hasStarted(tournament);
  if (wasPaired) return accept({...tournament, left: [...left, entrant.id]});
  return accept({...tournament, entrants: entrants.filter((other) => other !== entrant)});
}
