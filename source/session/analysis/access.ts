import {isHuman} from '../../core/players.ts';
import type {Game} from '../../games/game.ts';
import type {Room} from '../../lobby/room.ts';
import type {Analysis, Guard} from '../../study/analysis/analysis.ts';
import type {Remote, Session} from '../session.ts';

const CLOSED = 'The analysis board is closed while you are playing a person. It opens again when that game is over.';
const WITHHELD = 'No proofs here: they would help with your unfinished game.';

const isBetweenPeople = ({referee}: Room): boolean => referee.players.every(isHuman) && !referee.conclusion;

/** A member is one player however many connections they have, so a second one is no way round this. */
export function whyClosed({remote}: Session): string | undefined {
  const rooms = remote?.lobby.roomsOf(remote.member.name) ?? [];
  return rooms.some((room) => !room.isPaused && isBetweenPeople(room)) ? CLOSED : undefined;
}

const unfinishedGames = ({lobby, member}: Remote): Room[] =>
  [...lobby.roomsOf(member.name), ...lobby.slow.roomsOf(member.name)].filter(isBetweenPeople);

/** A game that may wait for days does not close the board. It only keeps back the proofs that would help with it. */
export const guardFor =
  (session: Session, game: Game): Guard =>
  (state, analyser) => {
    const rooms = session.remote ? unfinishedGames(session.remote) : [];
    const helps = ({referee}: Room): boolean =>
      referee.game === game && analyser.helpsWith(state, referee.viewFor('spectator'));
    return whyClosed(session) ?? (rooms.some(helps) ? WITHHELD : undefined);
  };

/** Runs an analysis until the returned function is called, and stops its proofs as soon as a game bars them. */
export function runGuarded({remote}: Session, analysis: Analysis): () => void {
  const sources = remote ? [remote.member, remote.lobby] : [];
  const stops = [analysis.start(), ...sources.map((source) => source.subscribe(() => analysis.checkGuard()))];
  return () => {
    for (const stop of stops) stop();
  };
}
