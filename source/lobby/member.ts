import type {Player} from '../core/players/players.ts';
import {count} from '../core/text/text.ts';
import {clock} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import type {Game} from '../games/game.ts';
import type {Directory} from '../league/league.ts';
import type {Room} from './room.ts';

/** Somebody in the lobby, however many connections they have open. It changes when there is news for them alone. */
export class Member extends Watched {
  readonly #directory: Directory;
  #player: Player;
  #shownAs: string;
  connections = 0;
  /** The game that their screens should go to. */
  activeRoom?: Room;
  news?: string;
  /** The game at which a bot takes challenges, if it takes any. */
  waitsToPlay?: Game;
  #inRooms: readonly Room[] = [];
  #lastSatIn?: Room;

  constructor(player: Player, directory: Directory) {
    super();
    this.#player = player;
    this.#directory = directory;
    this.#shownAs = this.name;
  }

  get player(): Player {
    this.#player = this.#directory.lookUp(this.#player);
    return this.#player;
  }

  get name(): string {
    return this.player.name;
  }

  /** The games that their screens are showing, whether they play in them or watch. */
  get inRooms(): readonly Room[] {
    return this.#inRooms;
  }

  /** What to tell them as a connection ends, if that leaves their seat empty in a game that will not wait. */
  get partingLine(): string | undefined {
    const seat = this.#lastSatIn?.seatOf(this.name);
    const heldUntil = seat === undefined ? undefined : this.#lastSatIn?.heldUntil(seat);
    if (heldUntil === undefined) return undefined;
    if (this.player.kind === 'guest') return 'A guest cannot come back to a game, so you lose it.';
    return `You lose the game unless you are back within ${count(Math.round(clock.msUntil(heldUntil) / 1000), 'second')}.`;
  }

  /** A person answers a challenge themselves, but a bot's answer is known beforehand. */
  whyNotPlay(game: Game): string | undefined {
    if (this.player.kind !== 'bot' || this.waitsToPlay === game) return undefined;
    return `${this.name} ${this.waitsToPlay ? `plays only ${this.waitsToPlay.title}` : 'takes no challenges'}.`;
  }

  /** Takes their seat, or a spectator's place. Returns the function that gives it up. */
  enter(room: Room): () => void {
    const seat = room.seatOf(this.name);
    const leave = room.enter(seat);
    if (seat !== undefined && !room.isSlow) this.#lastSatIn = room;
    this.#inRooms = [...this.#inRooms, room];
    return () => {
      this.#inRooms = this.#inRooms.toSpliced(this.#inRooms.indexOf(room), 1);
      leave();
      this.changed();
    };
  }

  showNewName(): void {
    if (this.#shownAs === this.name) return;
    this.#shownAs = this.name;
    this.changed();
  }

  callTo(room: Room): void {
    this.activeRoom = room;
    this.tell(undefined);
  }

  /** The game is over, so a screen that opens now has nowhere to go. */
  dismiss(room: Room): void {
    if (this.activeRoom === room) this.activeRoom = undefined;
  }

  tell(news: string | undefined): void {
    this.news = news;
    this.changed();
  }
}
