import {isHuman} from '../core/players.ts';
import type {Seat} from '../games/rules.ts';
import type {Referee} from './referee.ts';
import type {Thinker} from './thinking.ts';

interface Search {
  readonly seat: Seat;
  readonly moves: number;
  readonly stop: AbortController;
  /** Ends the pause before the move. */
  hurry(): void;
}

/** Plays the computer's seats in the background, and drops a search as soon as its position is gone. */
export class ComputerSeats {
  readonly #referee: Referee;
  readonly #thinker: Thinker;
  readonly #pauseMs: () => number;
  readonly #unsubscribe: () => void;
  #search?: Search;

  /** A move is held back for `pauseMs`, so that the one before it can be seen to land. */
  constructor(referee: Referee, thinker: Thinker, pauseMs: () => number) {
    this.#referee = referee;
    this.#thinker = thinker;
    this.#pauseMs = pauseMs;
    this.#unsubscribe = referee.subscribe(() => this.#follow());
    this.#follow();
  }

  hurry(): void {
    this.#search?.hurry();
  }

  close(): void {
    this.#unsubscribe();
    this.#abandon();
  }

  #abandon(): void {
    this.#search?.stop.abort();
    this.#search?.hurry();
    this.#search = undefined;
  }

  #follow(): void {
    const {waitingFor, players, moves} = this.#referee;
    const seat = waitingFor.find((seat) => !isHuman(players[seat]));
    if (this.#search?.seat === seat && this.#search?.moves === moves.length) return;
    this.#abandon();
    if (seat !== undefined) void this.#play(seat);
  }

  async #play(seat: Seat): Promise<void> {
    const stop = new AbortController();
    const pause = new Promise<void>((resolve) => {
      const pauseMs = this.#pauseMs();
      const timer = pauseMs > 0 ? setTimeout(resolve, pauseMs) : void resolve();
      const hurry = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.#search = {seat, moves: this.#referee.moves.length, stop, hurry};
    });
    const [move] = await Promise.all([this.#thinker.move(seat, stop.signal), pause]);
    if (stop.signal.aborted) return;
    this.#search = undefined;
    this.#referee.play(seat, move);
  }
}
