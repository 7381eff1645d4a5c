// The projector view of a tournament, as data for both the terminal and the browser.

import {capitalised, count} from '../core/text/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import {forEachSeat, type Pair, type Seat} from '../games/rules.ts';
import type {League} from '../league/league.ts';
import {finalState} from '../play/finished.ts';
import {isSettled, type Pairing} from '../tournament/pairing.ts';
import {championOf, currentRound, pairingsOf, resultsOf} from '../tournament/results.ts';
import {findStored} from '../tournament/stored.ts';
import {hasStarted, isOver, nameIn, type Tournament, termsOf, titleOf} from '../tournament/tournament.ts';
import {describePairing, describeProgress, describeStage, howWon, type TableRow, tableOf} from './tournament.ts';

export interface ProjectedPairing {
  readonly key: string;
  /** "Ann v Bob", or the result. */
  readonly text: string;
  readonly isSettled: boolean;
  readonly board?: {
    readonly names: Pair<string>;
    /** The game as a spectator sees it. */
    readonly view: unknown;
    readonly toMove: readonly Seat[];
    readonly winner?: Seat;
  };
}

export interface ProjectorView {
  readonly tournament: Tournament;
  readonly game: Game;
  readonly title: string;
  /** "Round 2 of 5". */
  readonly stage: string;
  /** The footer: who is being waited for, or how the champion won. */
  readonly note: string;
  readonly table: readonly TableRow[];
  readonly pairings: readonly ProjectedPairing[];
  readonly champion?: string;
}

function boardOf(league: League, tournament: Tournament, {gameId = '', winner}: Pairing): ProjectedPairing['board'] {
  const {rules} = gameWithId(tournament.game);
  const entry = tournament.games.find(({id}) => id === gameId);
  const saved = entry && league.savedGames.find(gameId);
  const finished = entry && !saved && league.games.find(gameId);
  const state = saved ? finalState(saved) : finished && finalState(finished);
  if (!entry || state === undefined) return undefined;
  return {
    names: forEachSeat((seat) => nameIn(tournament, entry.players[seat])),
    view: rules.viewFor(state, 'spectator'),
    toMove: saved ? rules.waitingFor(state) : [],
    winner: winner === undefined ? undefined : entry.players[0] === winner ? 0 : 1,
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
export function projectorView(league: League, id: string, server?: Server): ProjectorView | undefined {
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
    stage: champion ? 'Final table' : capitalised(round ? describeStage(tournament) : describeProgress(tournament)),
    note: noteOn(tournament, server?.missingFrom(tournament) ?? []),
    table: tableOf(tournament),
    pairings: shown.map((pairing) => ({
      key: pairing.key,
      text: describePairing(tournament, isSettled(pairing) ? pairing : {...pairing, state: 'later'}),
      isSettled: isSettled(pairing),
      board: pairing.isUnplayed ? undefined : boardOf(league, tournament, pairing),
    })),
    champion,
  };
}
