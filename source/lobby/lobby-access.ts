import type {Player} from '../core/players/players.ts';
import type {Random} from '../core/random.ts';
import type {Watched} from '../core/watched.ts';
import type {SavedGame} from '../league/league.ts';
import type {Presence} from './member.ts';
import type {PlayerIndex} from './player-index.ts';
import type {Room, Timing} from './room.ts';

export interface LobbyOptions extends Timing {
  /** The limit on live games and offers together. */
  readonly maxRooms: number;
  /** The break that players get after a tournament game, to read its result. */
  readonly breakMs: number;
  readonly onlyHostOpensTournaments?: boolean;
  readonly random: Random;
  log(line: string): void;
}

/** What the parts of the `Lobby` use of it. They cannot import it, since it imports them. */
export interface LobbyAccess extends Watched {
  readonly options: LobbyOptions;
  readonly presence: Presence;
  readonly allRooms: PlayerIndex<Room>;
  readonly isClosed: boolean;
  isPlaying(player: Player): boolean;
  hasPlaceFor(players: readonly Player[]): boolean;
  open(saved: SavedGame, options?: {paused: boolean}): Room;
}
