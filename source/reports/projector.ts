// The projector view of a tournament, as data for both the terminal and the browser.

import {capitalised, count} from '../core/text/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import {forEachSeat, SEATS} from '../games/rules.ts';
import type {League} from '../league/league.ts';
import {finalState} from '../play/finished.ts';
import {isSettled, type Pairing} from '../tournament/pairing.ts';
import {championOf, currentRound, pairingsOf, resultsOf} from '../tournament/results.ts';
import {findStored} from '../tournament/stored.ts';
import {hasStarted, isOver, nameIn, type Tournament, termsOf, titleOf} from '../tournament/tournament.ts';
import {describePairing, describeProgress, describeStage, howWon, tableOf} from './tournament.ts';

export type ProjectorView = Readonly<NonNullable<ReturnType<typeof projectorView>>>;
export type ProjectedPairing = ProjectorView['pairings'][number];

function boardOf(league: League, tournament: Tournament, {gameId = '', winner}: Pairing) {
  const {rules} = gameWithId(tournament.game);
  const entry = tournament.games.find(({id}) => id === gameId);
  const saved = entry && league.savedGames.find(gameId);
  const finished = entry && !saved && league.games.find(gameId);
  const state = saved ? finalState(saved) : finished && finalState(finished);
  if (!entry || state === undefined) return undefined;
  return {
    names: forEachSeat((seat) => nameIn(tournament, entry.players[seat])),
    /** The game as a spectator sees it. */
    view: rules.viewFor(state, 'spectator'),
    toMove: saved ? rules.waitingFor(state) : [],
    winner: SEATS.find((seat) => entry.players[seat] === winner),
  };
}

function noteOn(tournament: Tournament, missing: readonly string[]): string {
  const points = resultsOf(tournament).places[0]?.points ?? 0;
  if (championOf(tournament)) {
    const score = tournament.format === 'knockout' ? '' : ` with ${count(points, 'point')}`;
    return `wins${score}${howWon(tournament)}`;
  }
  if (!hasStarted(tournament)) return 'To play, join it under Tournaments in the lobby.';
  return missing.length > 0 ? `Waiting for ${missing.join(', ')}.` : `${termsOf(tournament)}.`;
}

/** What only a running server knows. `TournamentDirector` provides it. */
interface Server {
  readonly tournaments?: {find(id: string): Tournament | undefined};
  missingFrom(tournament: Tournament): readonly string[];
}

/** Undefined if there is no such tournament. */
export function projectorView(league: League, id: string, server?: Server) {
  const tournament = server?.tournaments?.find(id) ?? findStored(league, id);
  if (!tournament) return undefined;
  const round = isOver(tournament) ? undefined : currentRound(tournament);
  // Outside a Swiss, quick players may already be playing a later round.
  const shown = pairingsOf(resultsOf(tournament)).filter(
    (pairing) => round && (round.pairings.includes(pairing) || pairing.state === 'playing'),
  );
  const champion = championOf(tournament);
  return {
    tournament,
    game: gameWithId(tournament.game),
    title: titleOf(tournament),
    /** "Round 2 of 5". */
    stage: champion ? 'Final table' : capitalised(round ? describeStage(tournament) : describeProgress(tournament)),
    /** The footer: who is being waited for, or how the champion won. */
    note: noteOn(tournament, server?.missingFrom(tournament) ?? []),
    table: tableOf(tournament),
    pairings: shown.map((pairing) => ({
      key: pairing.key,
      /** "Ann v Bob", or the result. */
      text: describePairing(tournament, isSettled(pairing) ? pairing : {...pairing, state: 'later'}),
      isSettled: isSettled(pairing),
      board: pairing.isUnplayed ? undefined : boardOf(league, tournament, pairing),
    })),
    champion,
  };
}
