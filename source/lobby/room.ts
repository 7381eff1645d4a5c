import {sameName} from '../core/players.ts';
import {Watched} from '../core/watched.ts';
import {SEATS, type Seat} from '../games/rules.ts';
import type {Ending} from '../league/league.ts';
import type {Referee} from '../play/referee.ts';

export interface Timing {
  /** How long an empty seat is held. */
  readonly graceMs: number;
  /** How long a move may take. Zero is no limit. */
  readonly clockMs: number;
}

export const REACTIONS = ['Good luck', 'Nice move', 'Oops', 'Thinking...', 'Good game'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Time to look at the board again after coming back with the clock nearly out. */
const RETURNING_MS = 10_000;

/** A game between two people at different terminals: who is at the table, and how long the others have. */
export class Room extends Watched {
  readonly referee: Referee;
  readonly #timing: Timing;
  /** One person may have several connections, and a dead one can linger beside its replacement. */
  readonly #sitting: [number, number] = [0, 0];
  readonly #heldUntil = new Map<Seat, number>();
  readonly #extendedFor = new Set<Seat>();
  readonly #wantsRematch = new Set<Seat>();
  #clock?: {readonly moves: number; readonly until: number};
  #timer?: NodeJS.Timeout;
  #isPaused: boolean;
  #isClosed = false;
  spectators = 0;
  /** The game that these two went on to, so that spectators can follow. */
  rematch?: Room;
  /** The last thing said. It stays up for a move by each player. */
  reaction?: {readonly seat: Seat; readonly text: Reaction; readonly moves: number};

  /** A `paused` room runs no clock and no countdown until both players are back. */
  constructor(referee: Referee, timing: Timing, {paused}: {paused: boolean}) {
    super();
    this.referee = referee;
    this.#timing = timing;
    this.#isPaused = paused;
    if (!paused) for (const seat of SEATS) this.#heldUntil.set(seat, Date.now() + timing.graceMs);
    referee.subscribe(() => this.#update());
    this.#update();
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** How long each move may take. Zero is no limit. */
  get clockMs(): number {
    return this.#timing.clockMs;
  }

  /** When whoever is to move loses on time. */
  get moveBy(): number | undefined {
    return this.#clock?.until;
  }

  /** When this seat is forfeited, if it is empty. */
  heldUntil(seat: Seat): number | undefined {
    return this.#heldUntil.get(seat);
  }

  isSeated(seat: Seat): boolean {
    return this.#sitting[seat] > 0;
  }

  seatOf(name: string): Seat | undefined {
    return SEATS.find((seat) => sameName(this.referee.names[seat], name));
  }

  wantsRematch(seat: Seat): boolean {
    return this.#wantsRematch.has(seat);
  }

  /** Takes a seat, or with none a spectator's place. Returns the function that gives it up. */
  enter(seat: Seat | undefined): () => void {
    this.#count(seat, 1);
    return () => this.#count(seat, -1);
  }

  concede(name: string, ending: Exclude<Ending, 'played'>): void {
    const seat = this.seatOf(name);
    if (seat !== undefined) this.referee.concede(seat, ending);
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

  /** Stops the clocks for good, so that nobody forfeits for the server's stopping. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #count(seat: Seat | undefined, change: number): void {
    if (seat === undefined) {
      this.spectators += change;
    } else {
      this.#sitting[seat] += change;
      if (this.isSeated(seat)) this.#heldUntil.delete(seat);
      else this.#hold(seat);
    }
    if (SEATS.every((each) => this.isSeated(each))) this.#isPaused = false;
    this.#update();
  }

  #hold(seat: Seat): void {
    this.#wantsRematch.delete(seat);
    if (this.#isPaused) return;
    const until = Date.now() + this.#timing.graceMs;
    this.#heldUntil.set(seat, until);
    // The clock must not cut the grace short. Only once a move, or leaving would be a way to stall.
    if (this.#clock && this.referee.waitingFor.includes(seat) && !this.#extendedFor.has(seat)) {
      this.#extendedFor.add(seat);
      this.#clock = {...this.#clock, until: Math.max(this.#clock.until, until + RETURNING_MS)};
    }
  }

  #update(): void {
    const moves = this.referee.moves.length;
    if (this.reaction && moves > this.reaction.moves + 1) this.reaction = undefined;
    if (this.referee.conclusion) {
      this.#heldUntil.clear();
      this.#clock = undefined;
    } else if (!this.#isPaused && this.#timing.clockMs > 0 && this.#clock?.moves !== moves) {
      this.#clock = {moves, until: Date.now() + this.#timing.clockMs};
      this.#extendedFor.clear();
    }
    this.#setTimer();
    this.changed();
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    const deadlines = [...this.#heldUntil];
    const [slow] = this.referee.waitingFor;
    if (this.#clock && slow !== undefined) deadlines.push([slow, this.#clock.until]);
    const [first] = deadlines.sort((one, other) => one[1] - other[1]);
    if (!first || this.#isClosed) return;
    const [seat, until] = first;
    this.#timer = setTimeout(() => this.referee.concede(seat, 'forfeited'), until - Date.now());
  }
}
