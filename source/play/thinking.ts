import {reasonFor} from '../core/failure.ts';
import {firstOf} from '../core/lists.ts';
import {once} from '../core/memoize.ts';
import {isHuman, type Level, playerKey} from '../core/players/players.ts';
import {pickOne, seededRandom} from '../core/random.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {ownedBy} from '../core/time/scheduling.ts';
import type {Hint, Thinking} from '../games/coach.ts';
import {moveName} from '../games/moves.ts';
import {type Move, otherSeat, type Seat} from '../games/rules.ts';
import type {League} from '../league/league.ts';
import {finalState, seatOf} from './finished.ts';
import type {Referee} from './referee.ts';

const GAMES_REMEMBERED = 10;

export const describeHint = ({move, words, reason, proved}: Hint): string =>
  `Hint${proved ? '' : ' (a guess)'}: ${moveName(move, words)}, ${reason}.`;

export type Memory = Pick<League, 'history'>;

type PastGames = ReturnType<Thinking['opponentsGames']>;

/** Puts one game's questions to its coach. */
export class Thinker {
  readonly #referee: Referee;
  readonly #memory: Memory;
  readonly #warn: (message: string) => void;
  readonly #pastGames = new Map<Seat, PastGames>();

  constructor(referee: Referee, memory: Memory, warn: (message: string) => void) {
    this.#referee = referee;
    this.#memory = memory;
    this.#warn = warn;
  }

  /** The move for a seat that the computer holds. Whatever goes wrong there is one, so the game can go on. */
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

  /** Gives nothing for a hint that needs no proof, or if the game moves on first. It never rejects. */
  async proofOf(hint: Hint, seat: Seat, signal: AbortSignal): Promise<Hint | undefined> {
    if (hint.proved || signal.aborted) return undefined;
    const referee = this.#referee;
    const {turns} = referee.saved;
    const view = referee.viewFor(seat);
    const wanted = new AbortController();
    const stop = (): void => wanted.abort();
    signal.addEventListener('abort', stop);
    const unsubscribe = referee.subscribe(() => {
      if (referee.saved.turns !== turns || referee.conclusion) stop();
    });
    try {
      const coach = await referee.game.load.coach();
      const proof = await coach.proveHint?.(view, seat, this.#thinking(seat, wanted.signal));
      return wanted.signal.aborted ? undefined : proof;
    } catch {
      // The guess stands, and is still shown as one.
      return undefined;
    } finally {
      unsubscribe();
      signal.removeEventListener('abort', stop);
    }
  }

  #thinking(seat: Seat, signal: AbortSignal): Thinking {
    return {
      // A stream for each move, so that a continued game plays as it would have done without the break.
      random: seededRandom(this.#referee.saved.seed, this.#referee.moves.length, seat),
      signal: ownedBy(this.#referee.players.filter(isHuman).map(playerKey)[0], signal),
      opponentsGames: () => this.#gamesOf(otherSeat(seat)),
      warn: this.#warn,
    };
  }

  #gamesOf(seat: Seat): PastGames {
    const known = this.#pastGames.get(seat);
    if (known) return known;
    const player = this.#referee.names[seat];
    const history = this.#memory.history({game: this.#referee.game.id, player});
    const games = firstOf(history, GAMES_REMEMBERED).map((game) => {
      // A coach may look at only the latest, and a long game is slow to play through.
      const stateOf = once(() => finalState(game));
      return {
        get state() {
          return stateOf();
        },
        seat: seatOf(game, player),
      };
    });
    this.#pastGames.set(seat, games);
    return games;
  }
}
