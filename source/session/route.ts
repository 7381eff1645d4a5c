import type {Result} from '../core/result.ts';
import type {Game} from '../games/game.ts';
import type {Snapshot} from '../games/stats.ts';
import type {FinishedGame} from '../league/league.ts';
import type {Room} from '../lobby/room.ts';
import type {Referee} from '../play/referee.ts';
import type {Subject} from '../study/analysis/analysis.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import type {Assignment} from './exercise/assignment.ts';
import {type Form, type Outcome, replace} from './form.ts';
import type {GameRequest, Remote} from './session.ts';

/** Somewhere that a player can be. Each front end must show every one, or it does not compile. */
export type Route =
  | {readonly screen: 'home'}
  | {readonly screen: 'history'}
  | {readonly screen: 'settings'}
  /** In the lobby, until somebody answers the offer that was just made. */
  | {readonly screen: 'waiting'}
  | {readonly screen: 'form'; readonly form: Form}
  | {readonly screen: 'reading'; readonly title: string; readonly paragraphs: readonly string[]}
  | {readonly screen: 'game'; readonly request: GameRequest}
  | {
      readonly screen: 'play';
      readonly referee: Referee;
      readonly again?: () => Referee;
      readonly tournaments?: Tournaments;
    }
  | {readonly screen: 'room'; readonly room: Room}
  /** A slow offer, and then the game that comes of it. */
  | {readonly screen: 'slow'; readonly id: string}
  | {readonly screen: 'sheets'; readonly game: Game; readonly snapshot: Snapshot; readonly tab: number}
  | {readonly screen: 'replay' | 'review'; readonly game: FinishedGame}
  | {readonly screen: 'analysis'; readonly subject: Subject}
  | {readonly screen: 'league'; readonly game?: string}
  | {readonly screen: 'exercise'; readonly assignment: Assignment}
  | {readonly screen: 'tournament'; readonly tournaments: Tournaments; readonly id: string};

export const HOME: Route = {screen: 'home'};

export const routeTo = (form: Form): Route => ({screen: 'form', form});

/** A game whose rematch begins from the same position. */
export const replaying = (again: () => Referee): Route => ({screen: 'play', referee: again(), again});

/** A slow game, or the offer of it if it has not begun. */
export function slowRoute({lobby}: Remote, id: string): Route {
  const room = lobby.slow.roomWithId(id);
  return room ? {screen: 'room', room} : {screen: 'slow', id};
}

export const showSlowGame = (remote: Remote, id: Result<string>): Outcome =>
  id.ok ? replace(slowRoute(remote, id.value)) : id;
