import type {Game, Snapshot} from '../games/game.ts';
import type {FinishedGame} from '../league/league.ts';
import type {Room} from '../lobby/room.ts';
import type {Referee} from '../play/referee.ts';
import type {GameRequest} from '../session/session.ts';
import type {PuzzleBook} from '../study/puzzle.ts';
import type {Tournaments} from '../tournament/tournaments.ts';

/** A screen, and all that it needs to be opened. */
export type Route =
  | {readonly screen: 'home' | 'continue' | 'history' | 'settings' | 'tournaments'}
  | {readonly screen: 'computer' | 'offers' | 'people' | 'watch' | 'private room'}
  | {readonly screen: 'reading'; readonly title: string; readonly paragraphs: readonly string[]}
  | {readonly screen: 'game' | 'setup'; readonly request: GameRequest}
  | {readonly screen: 'play'; readonly referee: Referee; readonly again?: () => Referee}
  | {readonly screen: 'room'; readonly room: Room}
  | {readonly screen: 'sheets'; readonly game: Game; readonly snapshot: Snapshot; readonly tab: number}
  | {readonly screen: 'replay' | 'review'; readonly game: FinishedGame}
  | {readonly screen: 'league'; readonly game?: string}
  | {readonly screen: 'offer'; readonly to?: string; readonly room?: string}
  | {readonly screen: 'puzzles'; readonly book: PuzzleBook}
  | {readonly screen: 'puzzle'; readonly book: PuzzleBook; readonly winIn?: number}
  | {readonly screen: 'new tournament'; readonly tournaments: Tournaments}
  | {readonly screen: 'tournament' | 'leavers'; readonly tournaments: Tournaments; readonly id: string};

/** A game whose rematch begins from the same position. */
export const replaying = (again: () => Referee): Route => ({screen: 'play', referee: again(), again});
