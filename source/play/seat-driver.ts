import type {Bot, Player} from '../core/players/players.ts';
import {reasonFor} from '../core/result.ts';
import {clock} from '../core/time/clock.ts';
import {forEachSeat, type Move, type Seat} from '../games/rules.ts';
import type {Referee} from './referee.ts';
import {chooseMove, type Thinker} from './thinking.ts';

/** Finds a seat's next move, however long that takes. The seat forfeits if this rejects or gives an illegal move. */
export type Agent = (signal: AbortSignal) => Promise<Move>;

/** The bots that were given with `--bot`. tuckshop runs a bot's program only if the command line names it. */
export interface LocalBots {
  readonly players: readonly Bot[];
  agentFor(referee: Referee, seat: Seat): Agent | undefined;
  /** The latest lines of the bot's standard error, safe to show. */
  logOf(bot: Player): readonly string[];
}

/** Drives the seats of the computer and of local bots. People, and bots that connect over SSH, send their own moves. */
export function driverFor(referee: Referee, thinker: Thinker, bots?: LocalBots): SeatDriver {
  const agentFor = (seat: Seat): Agent | undefined => {
    const player = referee.players[seat];
    if (player.kind === 'computer') return (signal) => chooseMove(referee, seat, player.level, thinker(seat, signal));
    return player.kind === 'bot' ? bots?.agentFor(referee, seat) : undefined;
  };
  return new SeatDriver(referee, forEachSeat(agentFor));
}

/** The games that have a running driver. A room drives its own game, so a screen that shows the room must not. */
const driven = new WeakSet<Referee>();

/** Plays every seat that has an agent. It cancels a request for a move as soon as the position changes. */
export class SeatDriver {
  readonly #referee: Referee;
  readonly #agents: Partial<Record<Seat, Agent>>;
  #asking?: {readonly position: string; readonly stop: AbortController};
  #endPause?: () => void;

  constructor(referee: Referee, agents: Partial<Record<Seat, Agent>>) {
    this.#referee = referee;
    this.#agents = agents;
  }

  get seatToMove(): Seat | undefined {
    return this.#referee.waitingFor.find((seat) => this.#agents[seat]);
  }

  /**
   * Plays in the background until the returned function is called. Each move is held back for `pauseMs`, so that the
   * player can see the previous move land.
   */
  start(pauseMs: () => number = () => 0): () => void {
    if (driven.has(this.#referee)) return () => undefined;
    driven.add(this.#referee);
    const unsubscribe = this.#referee.subscribe(() => this.#follow(pauseMs));
    this.#follow(pauseMs);
    return () => {
      driven.delete(this.#referee);
      unsubscribe();
      this.#abandon();
    };
  }

  /** Ends the pause before the move. */
  hurry(): void {
    this.#endPause?.();
  }

  /** A legal move, not yet played. Undefined if the seat has forfeited instead. */
  async ask(seat: Seat, signal = new AbortController().signal): Promise<Move | undefined> {
    const referee = this.#referee;
    const legal = referee.game.rules.legalMoves(referee.viewFor(seat));
    try {
      const move = await this.#agents[seat]?.(signal);
      if (move === undefined || !legal.includes(move)) throw new Error(`${move} is not a legal move.`);
      return move;
    } catch (error) {
      if (!signal.aborted) referee.concede(seat, 'forfeited', `${referee.names[seat]}: ${reasonFor(error)}`);
      return undefined;
    }
  }

  #abandon(): void {
    this.#asking?.stop.abort();
    this.#asking = undefined;
    this.hurry();
  }

  #follow(pauseMs: () => number): void {
    const seat = this.seatToMove;
    const position = `${seat} ${this.#referee.moves}`;
    if (this.#asking?.position === position) return;
    this.#abandon();
    if (seat === undefined) return;
    this.#asking = {position, stop: new AbortController()};
    void this.#play(seat, this.#asking.stop.signal, pauseMs());
  }

  async #play(seat: Seat, signal: AbortSignal, pauseMs: number): Promise<void> {
    const [move] = await Promise.all([this.ask(seat, signal), pauseMs > 0 && this.#pause(pauseMs)]);
    if (signal.aborted || move === undefined) return;
    this.#asking = undefined;
    this.#referee.play(seat, move);
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = clock.after(ms, resolve);
      this.#endPause = () => resolve(cancel());
    });
  }
}
