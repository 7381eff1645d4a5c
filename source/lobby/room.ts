import {isHuman, sameName} from '../core/players/players.ts';
import {count} from '../core/text/text.ts';
import {clock} from '../core/time/clock.ts';
import {Watched} from '../core/watched.ts';
import {SEATS, type Seat} from '../games/rules.ts';
import type {Ending} from '../league/league.ts';
import type {Referee} from '../play/referee.ts';
import type {SeatDriver} from '../play/seat-driver.ts';

export interface Timing {
  /** How long an empty seat is held. */
  readonly graceMs: number;
  /** How long a move may take. Zero is no limit. */
  readonly clockMs: number;
}

export const REACTIONS = ['Good luck', 'Nice move', 'Oops', 'Thinking...', 'Good game'] as const;
export type Reaction = (typeof REACTIONS)[number];

interface Deadline {
  readonly at: number;
  expire(): void;
}

/** Time to look at the board again after coming back with the clock nearly out. */
const RETURNING_MS = 10_000;

/** A game between two people at different terminals: who is at the table, and how long the others have. */
export class Room extends Watched {
  readonly referee: Referee;
  readonly openedAt = Date.now();
  readonly #timing: Timing;
  readonly #stopDriver: () => void;
  /** One person may have several connections, and a dead one can linger beside its replacement. */
  readonly #connections: [number, number] = [0, 0];
  readonly #heldUntil = new Map<Seat, number>();
  readonly #extendedFor = new Set<Seat>();
  readonly #wantsRematch = new Set<Seat>();
  #clock?: {readonly moves: number; readonly until: number};
  #stopTimer?: () => void;
  #isPaused: boolean;
  #isClosed = false;
  /** Both players forfeited. */
  isDeserted = false;
  spectators = 0;
  /** The game that these two went on to, so that spectators can follow. */
  rematch?: Room;
  /** The last thing said. It stays up for a move by each player. */
  reaction?: {readonly seat: Seat; readonly text: Reaction; readonly moves: number};

  /** A `paused` room runs no clock and no countdown until both players are back. */
  constructor(referee: Referee, driver: SeatDriver, timing: Timing, {paused}: {paused: boolean}) {
    super();
    this.referee = referee;
    this.#timing = timing;
    this.#isPaused = paused && !this.isSlow && referee.players.some(isHuman);
    for (const seat of SEATS) {
      // The computer is always at the table.
      if (referee.players[seat].kind === 'computer') this.#connections[seat] = 1;
      else this.#hold(seat);
    }
    this.#stopDriver = driver.start();
    referee.subscribe(() => this.#update());
    this.#update();
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** A tournament's game that is paused because one of its players has not come yet. */
  get awaitsFirstArrival(): boolean {
    const {saved, moves} = this.referee;
    return this.#isPaused && saved.tournament !== undefined && moves.length < SEATS.length;
  }

  /** Played over days, so nobody need stay connected. */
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
    const grace = count(Math.round(this.#timing.graceMs / 1000), 'second');
    return `If you leave, with Esc or Ctrl+C, you have ${grace} to come back, or you lose. A guest cannot come back.`;
  }

  /** When whoever is to move loses on time, by `clock`. */
  get moveBy(): number | undefined {
    return this.#clock?.until;
  }

  /** When this seat is forfeited, if it is empty. */
  heldUntil(seat: Seat): number | undefined {
    return this.#heldUntil.get(seat);
  }

  isSeated(seat: Seat): boolean {
    return this.#connections[seat] > 0;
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

  /** Neither has earned a win, so it ends as practice. */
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

  /** Both have asked. `next` is their new game, unless it was refused. */
  answerRematch(next: Room | undefined): void {
    this.rematch = next;
    this.#wantsRematch.clear();
    this.changed();
  }

  /** Stops the clocks for good, so that nobody forfeits for the server's stopping. */
  close(): void {
    this.#isClosed = true;
    this.#stopDriver();
    this.#heldUntil.clear();
    this.#stopTimer?.();
  }

  #count(seat: Seat | undefined, change: number): void {
    if (seat === undefined) {
      this.spectators += change;
    } else {
      this.#connections[seat] += change;
      if (this.isSeated(seat)) this.#heldUntil.delete(seat);
      else this.#hold(seat);
    }
    if (SEATS.every((each) => this.isSeated(each))) this.#isPaused = false;
    this.#update();
  }

  #hold(seat: Seat): void {
    this.#wantsRematch.delete(seat);
    if (this.#isPaused || this.#isClosed || this.isSlow) return;
    const until = clock.now() + this.#timing.graceMs;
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
    if (this.referee.waitingFor.length === 0) {
      this.#heldUntil.clear();
      this.#clock = undefined;
    } else if (!this.#isPaused && (this.isSlow || this.clockMs > 0) && this.#clock?.moves !== moves) {
      this.#clock = {moves, until: clock.now() + (this.referee.msLeft ?? this.clockMs)};
      this.#extendedFor.clear();
    }
    this.#setTimer();
    this.changed();
  }

  #setTimer(): void {
    this.#stopTimer?.();
    const next = this.#isClosed ? undefined : this.#nextDeadline();
    this.#stopTimer = next && clock.after(clock.msUntil(next.at), next.expire);
  }

  #nextDeadline(): Deadline | undefined {
    const {referee} = this;
    if (this.#heldUntil.size === SEATS.length) {
      return {at: Math.max(...this.#heldUntil.values()), expire: () => this.#desert()};
    }
    if (this.isSlow && this.#clock && referee.waitingFor.length === SEATS.length) {
      return {at: this.#clock.until, expire: () => this.forfeitBoth('Neither player moved in time.')};
    }
    const forfeit = (seat: Seat, at: number, why: string): Deadline => ({
      at,
      expire: () => referee.concede(seat, 'forfeited', `${referee.names[seat]} ${why}.`),
    });
    const deadlines = [...this.#heldUntil].map(([seat, at]) => forfeit(seat, at, 'did not come back in time'));
    const [slow] = referee.waitingFor;
    if (this.#clock && slow !== undefined) deadlines.push(forfeit(slow, this.#clock.until, 'ran out of time'));
    return deadlines.sort((one, other) => one.at - other.at)[0];
  }

  /** With both gone neither has earned a win. A tournament needs a result, so its game waits for them. */
  #desert(): void {
    if (this.referee.saved.tournament === undefined) {
      const [firstToGo] = this.#heldUntil.keys();
      this.forfeitBoth('Neither player came back in time.', firstToGo);
      return;
    }
    this.#isPaused = true;
    this.#heldUntil.clear();
    this.#clock = undefined;
    this.#update();
  }
}
