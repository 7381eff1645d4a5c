import {isHuman} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {Game} from '../../games/game.ts';
import type {FinishedGame} from '../../league/league.ts';
import type {Lobby} from '../../lobby/lobby.ts';
import type {Room} from '../../lobby/room.ts';
import {finalState} from '../../play/finished.ts';
import type {Analysis, Guard, Subject} from '../../study/analysis/analysis.ts';
import {type Form, type Outcome, open} from '../form.ts';
import {whichGameForm} from '../forms/questions.ts';
import {ownerIn, type Remote, type Session} from '../session.ts';

const CLOSED = 'The analysis board is closed while you are playing a person. It opens again when that game is over.';
const WITHHELD = 'The results are hidden here, because they would help with your unfinished game.';

const UNDER_WAY = 'The results are hidden here, because they would help with a rated game that is under way.';

/** Shorter openings are shared by too many games to keep from everyone. */
const GUARDED_FROM_MOVES = 6;

const isBetweenPeople = ({referee}: Room): boolean => referee.players.every(isHuman) && !referee.conclusion;

/** A member is one player however many connections they have, so a second one is no way round this. */
export function whyClosed({remote}: Session): string | undefined {
  const rooms = remote?.lobby.roomsOf(remote.member.player) ?? [];
  return rooms.some((room) => !room.isPaused && isBetweenPeople(room)) ? CLOSED : undefined;
}

const unfinishedGames = ({lobby, member}: Remote): Room[] =>
  [...lobby.roomsOf(member.player), ...lobby.slow.roomsOf(member.player)].filter(isBetweenPeople);

/** Anyone at all could be one of their players, on a second connection. */
const ratedGames = (lobby: Lobby | undefined): Room[] =>
  [...(lobby?.rooms ?? []), ...(lobby?.slow.rooms ?? [])].filter(
    (room) => isBetweenPeople(room) && room.referee.isRated && room.referee.moves.length >= GUARDED_FROM_MOVES,
  );

/** A rated game could be copied move by move into another, which is then resigned and reviewed. */
export async function whyNoReview(lobby: Lobby | undefined, finished: FinishedGame): Promise<string | undefined> {
  for (const {referee, openedAt} of ratedGames(lobby)) {
    const {game, moves} = referee;
    if (game.id !== finished.game || Date.parse(finished.endedAt) < openedAt || !game.load.analyser) continue;
    const reached = finalState({...finished, moves: finished.moves.slice(0, moves.length)});
    if ((await game.load.analyser()).helpsWith(reached, referee.viewFor('spectator'))) return UNDER_WAY;
  }
  return undefined;
}

/** A game that may wait for days does not close the board. It only keeps back the proofs that would help with it. */
export const guardFor =
  (session: Session, game: Game): Guard =>
  (state, analyser) => {
    const rooms = session.remote ? unfinishedGames(session.remote) : [];
    const helps = ({referee}: Room): boolean =>
      referee.game === game && analyser.helpsWith(state, referee.viewFor('spectator'));
    if (rooms.some(helps)) return whyClosed(session) ?? WITHHELD;
    return whyClosed(session) ?? (ratedGames(session.remote?.lobby).some(helps) ? UNDER_WAY : undefined);
  };

/** Runs an analysis until the returned function is called, and stops its proofs as soon as a game bars them. */
export function runGuarded(session: Session, analysis: Analysis): () => void {
  const {remote} = session;
  const sources = remote ? [remote.member, remote.lobby] : [];
  const stops = [
    analysis.start(ownerIn(session)),
    ...sources.map((source) => source.subscribe(() => analysis.checkGuard())),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** A finished game, after this many of its moves. Undefined for a game with no analysis board. */
export function subjectOf({game: id, options, moves, players}: FinishedGame, at = moves.length): Subject | undefined {
  const game = gameWithId(id);
  return game.load.analyser && {game, options, moves, at, names: players};
}

function openBoard(session: Session, subject: Subject): Outcome {
  const closed = whyClosed(session);
  return closed ? refuse(closed) : open({screen: 'analysis', subject});
}

/** Which board to analyse on. */
export function analysisForm(session: Session): Form {
  const form = whichGameForm(
    session,
    'Analysis',
    ({game, chosen}) => openBoard(session, {game, options: game.setup.optionsFor(chosen, session.random), moves: []}),
    games.filter(({load}) => load.analyser),
  );
  // Under its own id, plain mode numbers every format, which the released menu of games may not.
  return () => ({...form(), id: 'analysis'});
}
