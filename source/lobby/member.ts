import {type Player, playerKey} from '../core/players/players.ts';
import {clock, describeSeconds} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import type {Game} from '../games/game.ts';
import type {Directory} from '../league/league.ts';
import {PlayerIndex} from './player-index.ts';
import type {Room} from './room.ts';

const MOST_MISSED = 5;

/** Somebody in the lobby, however many connections they have open. Subscribers hear of news for this member alone. */
export class Member extends Watched {
  connections = 0;
  /** The game that the lobby has called this member to. Their screens open it. */
  activeRoom?: Room;
  /** The games that their screens are showing, whether they play or watch. */
  inRooms: readonly Room[] = [];
  /** The id of the tournament on each of their screens that is showing one. */
  readonly watching: string[] = [];
  news?: string;
  /** The news, with directions added for a member who is on another screen than the lobby. */
  newsElsewhere?: string;
  /** The game that this bot is waiting to be challenged at. */
  waitsToPlay?: Game;
  /** The last live game in which they took their seat. */
  lastSatIn?: Room;
  readonly #directory: Directory;
  #player: Player;

  constructor(player: Player, directory: Directory) {
    super();
    this.#player = player;
    this.#directory = directory;
  }

  get player(): Player {
    this.#player = this.#directory.lookUp(this.#player);
    return this.#player;
  }

  get name(): string {
    return this.player.name;
  }

  /** Takes their seat, or a spectator's place. Returns the function that leaves the room. */
  enter(room: Room): () => void {
    const seat = room.seatOf(this.player);
    const leave = room.enter(seat);
    if (seat !== undefined && !room.isSlow) this.lastSatIn = room;
    this.inRooms = [...this.inRooms, room];
    return () => {
      this.inRooms = this.inRooms.toSpliced(this.inRooms.indexOf(room), 1);
      leave();
      this.changed();
    };
  }

  /** Notes that a screen is showing a tournament. Returns the function to call when the screen closes. */
  watch(id: string): () => void {
    this.watching.push(id);
    return () => void this.watching.splice(this.watching.indexOf(id), 1);
  }

  callTo(room: Room): void {
    this.activeRoom = room;
    this.tell(undefined);
  }

  /** Clears `activeRoom` if it is this room, so that the member's screens stop opening the room. */
  dismiss(room: Room): void {
    if (this.activeRoom === room) this.activeRoom = undefined;
  }

  tell(news: string | undefined, directions = ''): void {
    this.news = news;
    this.newsElsewhere = news && news + directions;
    this.changed();
  }
}

/** The members who are connected, and the news that is kept for players who are away. */
export class Presence extends PlayerIndex<Member> {
  /** The ids of banned and erased players. The server keeps it up to date. */
  barred: ReadonlySet<string> = new Set();
  readonly #missed: PlayerIndex<{readonly player: Player; readonly news: string}>;

  constructor(directory: Directory) {
    super(directory, ({player}) => [player]);
    this.#missed = new PlayerIndex(directory, ({player}) => [player]);
  }

  find(player: Player): Member | undefined {
    return this.of(player)[0];
  }

  /** The warning for a member who has left a game that they will forfeit. Nobody who is barred is told to hurry back. */
  partingLineFor({player, lastSatIn}: Member): string | undefined {
    const seat = lastSatIn?.seatOf(player);
    const heldUntil = seat === undefined ? undefined : lastSatIn?.heldUntil(seat);
    if (heldUntil === undefined || this.isBarred(player)) return undefined;
    if (player.kind === 'guest') return 'A guest cannot come back to a game, so you lose it.';
    return `You lose the game unless you are back within ${describeSeconds(clock.msUntil(heldUntil))}.`;
  }

  isBarred(player: Player): boolean {
    return this.barred.has(playerKey(player));
  }

  /** Nothing is kept for a guest, who cannot come back. */
  keepIfAway(player: Player, news: string): void {
    if (player.kind !== 'person' || this.find(player)) return;
    this.#missed.add({player, news});
    for (const oldest of this.#missed.of(player).slice(MOST_MISSED)) this.#missed.delete(oldest);
  }

  /** Tells the player now, or when they next connect. */
  tell(player: Player, news: string): void {
    this.find(player)?.tell(news);
    this.keepIfAway(player, news);
  }

  deliverMissed(member: Member): void {
    const missed = this.#missed.of(member.player);
    for (const each of missed) this.#missed.delete(each);
    if (missed.length > 0) member.tell(`While you were away: ${missed.map(({news}) => news).join(' ')}`);
  }
}
