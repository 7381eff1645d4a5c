import {reasonToShow, valueOrFail} from '../../core/failure.ts';
import {accept, type Result} from '../../core/result.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import {Watched} from '../../core/watched.ts';
import type {Verdict} from '../../games/coach.ts';
import {withNames} from '../../games/explanation.ts';
import type {Game} from '../../games/game.ts';
import {type Move, type Pair, replay} from '../../games/rules.ts';
import type {Analyser, Candidate} from '../../games/teaching.ts';
import {linesFrom, movesMade, reaching, type Variations} from './lines.ts';
import {readMoves} from './read-moves.ts';

/** What an analysis board opens on. */
export interface Subject {
  readonly game: Game;
  readonly options: unknown;
  /** The main line, which must be legal. */
  readonly moves: readonly Move[];
  /** How many of its moves are on the board at first, if not all. */
  readonly at?: number;
  readonly names?: Pair<string>;
}

/** Why a position may not be proved for this player, if it may not. */
export type Guard = (state: unknown, analyser: Analyser) => string | undefined;

const UNNAMED: Pair<string> = ['Player 1', 'Player 2'];

/** So that stepping back and forth proves nothing twice. */
const POSITIONS_KEPT = 200;

export async function analyserOf(game: Game): Promise<Analyser> {
  if (!game.load.analyser) throw new RangeError(`${game.title} cannot be analysed.`);
  return game.load.analyser();
}

/** A board on which both sides are played, with the proofs about its position filling in as they are found. */
export class Analysis extends Watched {
  readonly game: Game;
  readonly options: unknown;
  readonly names: Pair<string>;
  readonly #guard: Guard;
  readonly #kept = new Map<string, ReadonlyMap<Move, Candidate>>();
  #lines: Variations;
  #state: unknown;
  #analyser?: Analyser;
  #found = new Map<Move, Candidate>();
  #isRunning = false;
  #owner?: string;
  #proving?: AbortController;
  #judging?: AbortController;
  #considered?: Move;
  /** On the move being considered, once that has been proved and judged. */
  verdict?: Verdict;
  /** Why there are no proofs of this position. */
  withheld?: string;
  /** Why the proofs stopped short. */
  trouble?: string;
  /** Nothing more will be found about this position. */
  isDone = false;

  constructor({game, options, moves, at, names = UNNAMED}: Subject, guard: Guard = () => undefined) {
    super();
    this.game = game;
    this.options = options;
    this.names = names;
    this.#guard = guard;
    this.#lines = linesFrom(moves, at);
    this.#state = this.#stateAfter(movesMade(this.#lines));
  }

  get lines(): Variations {
    return this.#lines;
  }

  get state(): unknown {
    return this.#state;
  }

  get considered(): Move | undefined {
    return this.#considered;
  }

  /** Those proved so far, left to right. */
  get candidates(): Candidate[] {
    return [...this.#found.values()].sort((one, other) => one.move - other.move);
  }

  get notes(): readonly string[] {
    return (!this.withheld && this.#analyser?.notes(this.#state, this.names)) || [];
  }

  get isJudging(): boolean {
    return this.#judging !== undefined && !this.#judging.signal.aborted;
  }

  /** Works on each position as it comes, until the returned function is called. */
  start(owner?: string): () => void {
    this.#owner = owner;
    this.#isRunning = true;
    this.#restart();
    return () => {
      this.#isRunning = false;
      this.#stop();
    };
  }

  /** Call when the guard's answer may have changed. */
  checkGuard(): void {
    if (this.#analyser && this.#guard(this.#state, this.#analyser) !== this.withheld) this.#restart();
  }

  show(lines: Variations): void {
    const isSame = String(movesMade(lines)) === String(movesMade(this.#lines));
    this.#lines = lines;
    if (isSame) {
      this.changed();
      return;
    }
    this.#state = this.#stateAfter(movesMade(lines));
    this.#restart();
  }

  playOne(move: Move): Result<void> {
    const {rules} = this.game;
    const played = rules.play(this.#state, rules.waitingFor(this.#state)[0] ?? 0, move);
    return played.ok ? accept(this.show(reaching(this.#lines, [...movesMade(this.#lines), move]))) : played;
  }

  /** Plays typed moves, from here or from the start of the game. If one is wrong, none is played. */
  play(typed: string, from: 'here' | 'start' = 'here'): Result<void> {
    const made = from === 'here' ? movesMade(this.#lines) : [];
    const moves = readMoves(typed, this.game, this.#stateAfter(made));
    return moves.ok ? accept(this.show(reaching(this.#lines, [...made, ...moves.value]))) : moves;
  }

  /** Asks for a verdict on this move, here and in the positions that follow. */
  consider(move: Move | undefined): void {
    if (move === this.#considered) return;
    this.#considered = move;
    this.#stopJudging();
    void this.#judge();
    this.changed();
  }

  #stateAfter(moves: readonly Move[]): unknown {
    return valueOrFail(replay(this.game.rules, this.options, moves)).final;
  }

  #stopJudging(): void {
    this.#judging?.abort();
    this.#judging = undefined;
    this.verdict = undefined;
  }

  #stop(): void {
    this.#proving?.abort();
    this.#stopJudging();
  }

  #restart(): void {
    this.#stop();
    this.#found = new Map();
    this.trouble = undefined;
    this.isDone = false;
    if (this.#isRunning) {
      this.#proving = new AbortController();
      void this.#prove(this.#proving);
    }
    this.changed();
  }

  async #prove(work: AbortController): Promise<void> {
    const signal = ownedBy(this.#owner, work.signal);
    const [state, key, found] = [this.#state, String(movesMade(this.#lines)), this.#found];
    const note = (candidate: Candidate): void => {
      if (signal.aborted) return;
      found.set(candidate.move, candidate);
      void this.#judge();
      this.changedSoon();
    };
    try {
      this.#analyser ??= await analyserOf(this.game);
      signal.throwIfAborted();
      this.withheld = this.#guard(state, this.#analyser);
      if (!this.withheld && this.game.rules.waitingFor(state).length > 0) {
        const kept = this.#kept.get(key);
        this.changed();
        if (kept) for (const candidate of kept.values()) note(candidate);
        else await this.#analyser.prove(state, note, signal);
        signal.throwIfAborted();
        if (this.#kept.size === POSITIONS_KEPT) this.#kept.clear();
        this.#kept.set(key, found);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = reasonToShow(error);
      // One search has failed, and the others are no longer awaited.
      work.abort();
    }
    this.isDone = true;
    this.changed();
  }

  /** Waits for the move's own proof, so that a verdict never holds up the results. */
  async #judge(): Promise<void> {
    const move = this.#considered;
    if (move === undefined || this.#judging || !this.#isRunning || !this.#found.has(move)) return;
    const [stop, state] = [new AbortController(), this.#state];
    this.#judging = stop;
    try {
      const verdict = await (await this.game.load.coach()).judge?.(state, move, ownedBy(this.#owner, stop.signal));
      if (stop.signal.aborted) return;
      this.verdict = verdict && {...verdict, comment: withNames(verdict.comment, this.names)};
    } catch (error) {
      if (stop.signal.aborted) return;
      this.trouble = reasonToShow(error);
    }
    stop.abort();
    this.changed();
  }
}
