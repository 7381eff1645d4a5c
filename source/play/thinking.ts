import {once} from '../core/memoize.ts';
import {isHuman, type Level, playerKey} from '../core/players/players.ts';
import {pickOne, seededRandom} from '../core/random.ts';
import {accept, type Result, reasonFor, refuse} from '../core/result.ts';
import {ownedBy} from '../core/time/scheduling.ts';
import type {Hint, Thinking} from '../games/coach.ts';
import {moveName} from '../games/moves.ts';
import {forEachSeat, type Move, otherSeat, type Seat} from '../games/rules.ts';
import type {League} from '../league/league.ts';
import {finalState, seatOf} from './finished.ts';
import type {Referee} from './referee.ts';

const GAMES_REMEMBERED = 10;

export const describeHint = ({move, words, reason, proved}: Hint): string =>
  `Hint${proved ? '' : ' (a guess)'}: ${moveName(move, words)}, ${reason}.`;

export type GameHistory = Pick<League['games'], 'history'>;

type PastGames = ReturnType<Thinking['opponentsGames']>;

export class Thinker {
  readonly #referee: Referee;
  readonly #history: GameHistory;
  readonly #warn: (message: string) => void;
  readonly #pastGames = forEachSeat((seat) => once(() => this.#readPastGames(seat)));

  constructor(referee: Referee, history: GameHistory, warn: (message: string) => void) {
    this.#referee = referee;
    this.#history = history;
    this.#warn = warn;
  }

  /** The computer's move. If the coach fails, a random legal move is returned so that the game can go on. */
  async move(seat: Seat, level: Level, signal: AbortSignal): Promise<Move> {
    const {game} = this.#referee;
    const view = this.#referee.viewFor(seat);
    const thinking = this.#thinking(seat, signal);
    try {
      return await (await game.load.coach()).choose(view, seat, level, thinking);
    } catch (error) {
      if (!signal.aborted) this.#warn(`The computer could not think (${reasonFor(error)}), so it guessed.`);
      return pickOne(game.rules.legalMoves(view), thinking.random);
    }
  }

  /** Makes the game practice, but only if a hint is given. */
  async hint(seat: Seat, signal = new AbortController().signal): Promise<Result<Hint>> {
    if (!this.#referee.allowsHelp) return refuse('There are no hints in this game.');
    const view = this.#referee.viewFor(seat);
    const thinking = this.#thinking(seat, signal);
    try {
      const hint = await (await this.#referee.game.load.coach()).hint(view, seat, thinking);
      signal.throwIfAborted();
      const marked = this.#referee.markAsPractice();
      return marked.ok ? accept(hint) : marked;
    } catch (error) {
      return refuse(`No hint could be found: ${reasonFor(error)}`);
    }
  }

  /** A proved hint to replace a guess. Undefined if the hint is proved already, or if the game moves on first. */
  async proofOf(hint: Hint, seat: Seat, signal: AbortSignal): Promise<Hint | undefined> {
    if (hint.proved || signal.aborted) return undefined;
    const referee = this.#referee;
    const {turns} = referee.saved;
    const view = referee.viewFor(seat);
    const movedOn = new AbortController();
    const wanted = AbortSignal.any([signal, movedOn.signal]);
    const unsubscribe = referee.subscribe(() => {
      if (referee.saved.turns !== turns || referee.conclusion) movedOn.abort();
    });
    try {
      const coach = await referee.game.load.coach();
      const proof = await coach.proveHint?.(view, seat, this.#thinking(seat, wanted));
      return wanted.aborted ? undefined : proof;
    } catch {
      // The hint stays on show, labelled as a guess.
      return undefined;
    } finally {
      unsubscribe();
    }
  }

  #thinking(seat: Seat, signal: AbortSignal): Thinking {
    return {
      // Seeded afresh for each move, so that a continued game plays as it would have done without the break.
      random: seededRandom(this.#referee.saved.seed, this.#referee.moves.length, seat),
      signal: ownedBy(this.#referee.players.filter(isHuman).map(playerKey)[0], signal),
      opponentsGames: this.#pastGames[otherSeat(seat)],
      warn: this.#warn,
    };
  }

  #readPastGames(seat: Seat): PastGames {
    const player = this.#referee.names[seat];
    const history = this.#history.history({game: this.#referee.game.id, player}, {limit: GAMES_REMEMBERED});
    return Array.from(history, (game) => {
      // Each game is replayed only if the coach reads it, since a long game is slow to replay.
      const stateOf = once(() => finalState(game));
      return {
        get state() {
          return stateOf();
        },
        seat: seatOf(game, player),
      };
    });
  }
}
