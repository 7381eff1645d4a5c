import {isHuman, type Player, samePlayer} from '../core/players/players.ts';
import {count} from '../core/text/text.ts';
import {clock, describeSeconds} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {SEATS, type Seat} from '../games/rules.ts';
import type {GameEnding} from '../league/league.ts';
import type {Referee} from '../play/referee.ts';
import type {SeatDriver} from '../play/seat-driver.ts';

export interface Timing {
  /** The grace period: how long a player who has left has to come back before they forfeit. */
  readonly graceMs: number;
  /** How long a move may take. Zero is no limit. */
  readonly clockMs: number;
}

export const REACTIONS = ['Good luck', 'Nice move', 'Oops', 'Thinking...', 'Good game'] as const;
type Reaction = (typeof REACTIONS)[number];

interface Deadline {
  readonly at: number;
  expire(): void;
}

/** The least time that a player has for their move after coming back to their seat. */
const RETURNING_MS = 10_000;

/** A game between remote players: who is seated, the move clock, and the time that an absent player has to come back. */
export class Room extends Watched {
  readonly referee: Referee;
  readonly openedAt = Date.now();
  readonly #timing: Timing;
  readonly #stopDriver: () => void;
  /** For each seat, how many connections are in it. A dead connection can linger beside its replacement. */
  readonly #connections: [number, number] = [0, 0];
  readonly #heldUntil = new Map<Seat, number>();
  readonly #extendedFor = new Set<Seat>();
  readonly #wantsRematch = new Set<Seat>();
  /** How many moves had been made when `moveBy` was set. */
  #movesTimed?: number;
  #stopTimer?: () => void;
  /** The `clock` time at which the player to move loses. */
  moveBy?: number;
  /** While paused, a room runs no clock and nobody forfeits. Play resumes when both players are seated. */
  isPaused: boolean;
  isClosed = false;
  /** Both players forfeited. */
  isDeserted = false;
  spectators = 0;
  /** The players' next game, so that spectators can follow them to it. */
  rematch?: Room;
  /** The latest reaction, which is shown until each player has moved again. */
  reaction?: {readonly seat: Seat; readonly text: Reaction; readonly moves: number};

  constructor(referee: Referee, driver: SeatDriver, timing: Timing, {paused}: {paused: boolean}) {
    super();
    this.referee = referee;
    this.#timing = timing;
    this.isPaused = paused && !this.isSlow && referee.players.some(isHuman);
    for (const seat of SEATS) {
      // The computer has no connection, but is always seated.
      if (referee.players[seat].kind === 'computer') this.#connections[seat] = 1;
      else this.#holdSeat(seat);
    }
    this.#stopDriver = driver.start();
    referee.subscribe(() => this.#update());
    this.#update();
  }

  get awaitsFirstArrival(): boolean {
    const {saved, moves} = this.referee;
    return this.isPaused && saved.tournament !== undefined && moves.length < SEATS.length;
  }

  /** Whether the game is played over days, so that nobody needs to stay connected. */
  get isSlow(): boolean {
    return this.referee.saved.days !== undefined;
  }

  /** How long each move of a live game may take. Zero is no limit. */
  get clockMs(): number {
    return this.isSlow ? 0 : (this.referee.saved.clockMs ?? this.#timing.clockMs);
  }

  get leavingRule(): string {
    const {days} = this.referee.saved;
    if (days)
      return `Come and go as you like: each move has ${count(days, 'day')}. The clock stops while the server is off.`;
    const grace = describeSeconds(this.#timing.graceMs);
    return `If you leave, with Esc or Ctrl+C, you have ${grace} to come back, or you lose. A guest cannot come back.`;
  }

  /** The `clock` time at which an empty seat is forfeited. */
  heldUntil(seat: Seat): number | undefined {
    return this.#heldUntil.get(seat);
  }

  isSeated(seat: Seat): boolean {
    return this.#connections[seat] > 0;
  }

  seatOf(player: Player): Seat | undefined {
    return SEATS.find((seat) => samePlayer(this.referee.players[seat], player));
  }

  wantsRematch(seat: Seat): boolean {
    return this.#wantsRematch.has(seat);
  }

  /** Takes a seat, or a spectator's place if `seat` is undefined. Returns the function that leaves the room. */
  enter(seat: Seat | undefined): () => void {
    this.#countConnection(seat, 1);
    return () => this.#countConnection(seat, -1);
  }

  concede(player: Player, ending: Exclude<GameEnding, 'played'>): void {
    const seat = this.seatOf(player);
    if (seat !== undefined) this.referee.concede(seat, ending);
  }

  /** Ends the game as practice, since neither player has earned a win. */
  forfeitBoth(reason: string, first: Seat = 0): void {
    this.isDeserted = true;
    this.referee.markAsPractice();
    this.referee.concede(first, 'forfeited', reason);
  }

  react(seat: Seat, text: Reaction): void {
    this.reaction = {seat, text, moves: this.referee.moves.length};
    this.changed();
  }

  askForRematch(seat: Seat): void {
    if (!this.referee.conclusion) return;
    this.#wantsRematch.add(seat);
    this.changed();
  }

  /** Call when both players have asked. `next` is their new game, or undefined if the lobby refused. */
  answerRematch(next: Room | undefined): void {
    this.rematch = next;
    this.#wantsRematch.clear();
    this.changed();
  }

  /** Stops the clocks for good, so that nobody forfeits because the server is stopping. */
  close(): void {
    this.isClosed = true;
    this.#stopDriver();
    this.#heldUntil.clear();
    this.#stopTimer?.();
  }

  #countConnection(seat: Seat | undefined, change: number): void {
    if (seat === undefined) {
      this.spectators += change;
    } else {
      this.#connections[seat] += change;
      if (this.isSeated(seat)) this.#heldUntil.delete(seat);
      else this.#holdSeat(seat);
    }
    if (SEATS.every((each) => this.isSeated(each))) this.isPaused = false;
    this.#update();
  }

  #holdSeat(seat: Seat): void {
    this.#wantsRematch.delete(seat);
    if (this.isPaused || this.isClosed || this.isSlow) return;
    const until = clock.now() + this.#timing.graceMs;
    this.#heldUntil.set(seat, until);
    // Extend the move clock past the time to return, but only once a move, or a player could stall by leaving often.
    if (this.moveBy !== undefined && this.referee.waitingFor.includes(seat) && !this.#extendedFor.has(seat)) {
      this.#extendedFor.add(seat);
      this.moveBy = Math.max(this.moveBy, until + RETURNING_MS);
    }
  }

  #update(): void {
    const moves = this.referee.moves.length;
    if (this.reaction && moves > this.reaction.moves + 1) this.reaction = undefined;
    if (this.isPaused || this.referee.waitingFor.length === 0) {
      this.#heldUntil.clear();
      this.moveBy = undefined;
    } else if ((this.isSlow || this.clockMs > 0) && (this.moveBy === undefined || this.#movesTimed !== moves)) {
      this.#movesTimed = moves;
      this.moveBy = clock.now() + (this.referee.msLeft ?? this.clockMs);
      this.#extendedFor.clear();
    }
    this.#stopTimer?.();
    const next = this.isClosed ? undefined : this.#nextDeadline();
    this.#stopTimer = next && clock.after(clock.msUntil(next.at), next.expire);
    this.changed();
  }

  #nextDeadline(): Deadline | undefined {
    const {referee, moveBy} = this;
    if (this.#heldUntil.size === SEATS.length) {
      return {at: Math.max(...this.#heldUntil.values()), expire: () => this.#bothStayedAway()};
    }
    if (this.isSlow && moveBy !== undefined && referee.waitingFor.length === SEATS.length) {
      return {at: moveBy, expire: () => this.forfeitBoth('Neither player moved in time.')};
    }
    const forfeit = (seat: Seat, at: number, why: string): Deadline => ({
      at,
      expire: () => referee.concede(seat, 'forfeited', `${referee.names[seat]} ${why}.`),
    });
    const deadlines = [...this.#heldUntil].map(([seat, at]) => forfeit(seat, at, 'did not come back in time'));
    const [slow] = referee.waitingFor;
    if (moveBy !== undefined && slow !== undefined) deadlines.push(forfeit(slow, moveBy, 'ran out of time'));
    return deadlines.sort((one, other) => one.at - other.at)[0];
  }

  /** Neither player came back in time. A tournament needs a result, so its game pauses. Any other game is forfeited. */
  #bothStayedAway(): void {
    const [firstToGo] = this.#heldUntil.keys();
    if (this.referee.saved.tournament === undefined)
      return this.forfeitBoth('Neither player came back in time.', firstToGo);
    this.isPaused = true;
    this.#update();
  }
}
