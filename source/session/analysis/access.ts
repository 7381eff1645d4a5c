import {isHuman} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {games, gameWithId, type Variant} from '../../games/catalogue.ts';
import type {FinishedGame} from '../../league/league.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import type {Room} from '../../lobby/room.ts';
import {stateBefore} from '../../play/finished.ts';
import type {Analysis, Guard, Subject} from '../../study/analysis/analysis.ts';
import type {Form, Outcome} from '../form.ts';
import {whichGameForm} from '../forms/questions.ts';
import {open} from '../outcomes.ts';
import {ownerIn, type Session} from '../session.ts';

const CLOSED = 'The analysis board is closed while you are playing a person. It opens again when that game is over.';
const WITHHELD = 'The results are hidden here, because they would help with your unfinished game.';
const UNDER_WAY = 'The results are hidden here, because they would help with a rated game that is under way.';

/** A rated game with fewer moves than this hides no results, since too many other games begin the same way. */
const GUARDED_FROM_MOVES = 6;

const isBetweenPeople = ({referee}: Room): boolean => referee.players.every(isHuman) && !referee.conclusion;

/** Why the board is closed to this player, if it is. Their games on other connections count too. */
export function whyClosed({remote}: Session): string | undefined {
  const rooms = remote?.lobby.roomsOf(remote.member.player) ?? [];
  return rooms.some((room) => !room.isPaused && isBetweenPeople(room)) ? CLOSED : undefined;
}

/** The rated games whose results are hidden from everyone, since any guest could be a player's second connection. */
const ratedGames = (lobby: Lobby | undefined): Room[] =>
  [...(lobby?.allRooms.all ?? [])].filter(
    (room) => isBetweenPeople(room) && room.referee.isRated && room.referee.moves.length >= GUARDED_FROM_MOVES,
  );

/** Refuses a review that would help with a rated game: a cheat could copy its moves into a new game, and resign that. */
export async function whyNoReview(lobby: Lobby | undefined, finished: FinishedGame): Promise<string | undefined> {
  for (const {referee, openedAt} of ratedGames(lobby)) {
    const {game, moves} = referee;
    if (game.id !== finished.game || Date.parse(finished.endedAt) < openedAt || !game.load.analyser) continue;
    const reached = stateBefore(finished, moves.length);
    if ((await game.load.analyser()).helpsWith(reached, referee.viewFor('spectator'))) return UNDER_WAY;
  }
  return undefined;
}

/**
 * Runs an analysis until the returned function is called, and asks its guard again whenever the lobby changes. A paused
 * or slow game does not close the board, but hides the results of positions that would help with that game.
 */
export function runGuarded(session: Session, analysis: Analysis): () => void {
  if (!session.remote) return analysis.start();
  const {lobby, member} = session.remote;
  const guard: Guard = (state, analyser) => {
    const helps = ({referee}: Room): boolean =>
      referee.game === analysis.game && analyser.helpsWith(state, referee.viewFor('spectator'));
    const unfinished = lobby.allRooms.of(member.player).filter(isBetweenPeople);
    if (unfinished.some(helps)) return whyClosed(session) ?? WITHHELD;
    return whyClosed(session) ?? (ratedGames(lobby).some(helps) ? UNDER_WAY : undefined);
  };
  const check = (): void => analysis.checkGuard();
  const stops = [analysis.start(guard, ownerIn(session)), member.subscribe(check), lobby.subscribe(check)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** What the analysis board needs to open a finished game after `at` moves. Undefined if the game has no such board. */
export function subjectOf({game: id, options, moves, players}: FinishedGame, at = moves.length): Subject | undefined {
  const game = gameWithId(id);
  return game.load.analyser && {game, options, moves, at, names: players};
}

export function analysisForm(session: Session): Form {
  const openBoard = ({game, chosen}: Variant): Outcome => {
    const closed = whyClosed(session);
    if (closed) return refuse(closed);
    const options = game.setup.optionsFor(chosen, session.random);
    return open({screen: 'analysis', subject: {game, options, moves: []}});
  };
  const analysable = games.filter(({load}) => load.analyser);
  const form = whichGameForm(session, 'Analysis', openBoard, analysable);
  // Plain mode fixes item numbers by form id. A new id frees this menu from the numbers of the usual menu of games.
  return () => ({...form(), id: 'analysis'});
}
