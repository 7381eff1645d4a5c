import {readWholeNumber} from '../../core/input/answers.ts';
import {accept, type Result, reasonToShow, refuse, required, valueOrFail} from '../../core/result.ts';
import {ownedBy} from '../../core/time/scheduling.ts';
import {Watched} from '../../core/watched.ts';
import {type Verdict, withNames} from '../../games/coach.ts';
import type {Game} from '../../games/game.ts';
import {type Move, type Pair, replay} from '../../games/rules.ts';
import type {Analyser, Candidate} from '../../games/teaching.ts';
import {extended, linesFrom, movesMade, reaching, type Variations} from './lines.ts';

/** Enough for the longest game, which is 1,000 moves of 1, with a comma and a space after each move. */
const LONGEST_TEXT = 4000;

/** Brackets and quotes also separate moves, so that a list can be pasted from JSON or a spreadsheet. */
const GAPS = /[\s+|[\]"'\u200b]+/;
const COMMAS = /[,，、;]/;

/** An empty field before a comma stays as an empty word, since skipping a missing move would swap the sides. */
function wordsIn(typed: string): string[] {
  const fields = typed.split(COMMAS).map((field) => field.split(GAPS).filter(Boolean));
  const last = fields.findLastIndex((words) => words.length > 0);
  return fields.slice(0, last + 1).flatMap((words) => (words.length > 0 ? words : ['']));
}

/**
 * Reads moves, and plays them on from `start`: "4 4 5", "4,4,5", or "445" where every move is one digit. A dash alone
 * is no moves. A refusal has the number of the first move that is wrong, counted from the start of the game.
 */
export function readMoves(typed: string, {rules, controls}: Game, start: unknown): Result<Move[]> {
  if (typed.length > LONGEST_TEXT) return refuse('That is longer than any game.');
  const {moves: all} = controls(start);
  const words = wordsIn(typed);
  const [only] = words.length === 1 ? words : [];
  if (only === '-') return accept([]);
  const takesDigits = all.every((move) => move < 10);
  const advice = `Give numbers from ${all[0]} to ${all.at(-1)}.`;

  const moves: Move[] = [];
  const made = rules.movesOf(start).length;
  let state = start;
  for (const word of only && takesDigits && /^\p{Nd}/u.test(only) ? only : words) {
    const wrong = (reason: string): Result<never> => refuse(`Move ${made + moves.length + 1}: ${reason}`);
    const [seat] = rules.waitingFor(state);
    if (seat === undefined) return wrong(`The game ended at move ${made + moves.length}.`);
    const move = readWholeNumber(word, advice);
    if (!move.ok) return wrong(move.reason);
    if (takesDigits && move.value >= 10)
      return wrong(`${move.value} is not one move. Put spaces between all of the moves, or between none of them.`);
    const next = rules.play(state, seat, move.value);
    if (!next.ok) return wrong(next.reason);
    moves.push(move.value);
    state = next.value;
  }
  return accept(moves);
}

/** Writes moves in the shortest form that `readMoves` reads. `all` is every move that the game has. */
export const writeMoves = (moves: readonly Move[], all: readonly Move[]): string =>
  moves.join(all.every((move) => move < 10) ? '' : ' ') || '-';

export interface Subject {
  readonly game: Game;
  readonly options: unknown;
  /** The main line, which must be legal. */
  readonly moves: readonly Move[];
  /** How many of the main line's moves are on the board at first, if not all. */
  readonly at?: number;
  readonly names?: Pair<string>;
}

/** Gives the reason if this player may not be shown the results of a position. */
export type Guard = (state: unknown, analyser: Analyser) => string | undefined;

/** A board on which the player moves for both sides. The result of each legal move fills in as it is proved. */
export class Analysis extends Watched {
  readonly game: Game;
  readonly options: unknown;
  readonly names: Pair<string>;
  lines: Variations;
  state: unknown;
  /** The moves that have been proved so far, left to right. */
  candidates: readonly Candidate[] = [];
  /** The verdict on the move that was given to `consider`, once the coach has judged that move. */
  verdict?: Verdict;
  /** Why the guard hides this position's results. */
  withheld?: string;
  trouble?: string;
  /** The search of this position has ended. */
  isDone = false;
  #analyser?: Analyser;
  /** Present while the board is running. */
  #run?: {readonly guard: Guard; readonly owner?: string};
  #proving?: AbortController;
  #judging?: AbortController;
  #considered?: Move;

  constructor({game, options, moves, at, names}: Subject) {
    super();
    this.game = game;
    this.options = options;
    this.names = names ?? ['Player 1', 'Player 2'];
    this.lines = linesFrom(moves, at);
    this.state = this.#stateAfter(movesMade(this.lines));
  }

  get notes(): readonly string[] {
    return (!this.withheld && this.#analyser?.notes(this.state, this.names)) || [];
  }

  /** Searches each position as it is shown, until the returned function is called. */
  start(guard: Guard = () => undefined, owner?: string): () => void {
    this.#run = {guard, owner};
    void this.#restart();
    return () => {
      this.#run = undefined;
      void this.#restart();
    };
  }

  /** Call this whenever the guard's answer may have changed. */
  checkGuard(): void {
    if (this.#analyser && this.#run?.guard(this.state, this.#analyser) !== this.withheld) void this.#restart();
  }

  show(lines: Variations): void {
    const isSamePosition = String(movesMade(lines)) === String(movesMade(this.lines));
    this.lines = lines;
    if (isSamePosition) return this.changed();
    this.state = this.#stateAfter(movesMade(lines));
    void this.#restart();
  }

  check(move: Move): Result<unknown> {
    return this.game.rules.play(this.state, this.game.rules.waitingFor(this.state)[0] ?? 0, move);
  }

  playOne(move: Move): Result<void> {
    const legal = this.check(move);
    return legal.ok ? accept(this.show(extended(this.lines, move))) : legal;
  }

  /** Plays typed moves, from here or from the start of the game. If any move is wrong, none is played. */
  play(typed: string, from: 'here' | 'start' = 'here'): Result<void> {
    const made = from === 'here' ? movesMade(this.lines) : [];
    const moves = readMoves(typed, this.game, this.#stateAfter(made));
    return moves.ok ? accept(this.show(reaching(this.lines, [...made, ...moves.value]))) : moves;
  }

  /** Asks for a verdict on this move. The request stands when the position changes, as a cursor stays on its column. */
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

  /** Forgets the results so far, and searches this position if the board is running. */
  async #restart(): Promise<void> {
    this.#proving?.abort();
    this.#stopJudging();
    this.candidates = [];
    this.trouble = undefined;
    this.isDone = false;
    this.changed();
    if (!this.#run) return;
    const {guard, owner} = this.#run;
    this.#proving = new AbortController();
    const signal = ownedBy(owner, this.#proving.signal);
    const add = (candidate: Candidate): void => {
      if (signal.aborted) return;
      const others = this.candidates.filter(({move}) => move !== candidate.move);
      this.candidates = [...others, candidate].sort((one, other) => one.move - other.move);
      void this.#judge();
      this.changedSoon();
    };
    try {
      this.#analyser ??= required(await this.game.load.analyser?.(), 'an analyser');
      signal.throwIfAborted();
      this.withheld = guard(this.state, this.#analyser);
      this.changed();
      if (!this.withheld && !this.game.rules.outcome(this.state)) await this.#analyser.prove(this.state, add, signal);
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = reasonToShow(error);
      // One move's search has failed, so stop the searches of the other moves.
      this.#proving.abort();
    }
    this.isDone = true;
    this.changed();
  }

  /** Starts only after the considered move is proved, so that a verdict never holds up the results. */
  async #judge(): Promise<void> {
    const move = this.candidates.find((each) => each.move === this.#considered)?.move;
    if (move === undefined || this.#judging) return;
    this.#judging = new AbortController();
    const [signal, state] = [ownedBy(this.#run?.owner, this.#judging.signal), this.state];
    try {
      const verdict = required(await (await this.game.load.coach()).judge?.(state, move, signal), 'a verdict');
      signal.throwIfAborted();
      this.verdict = {...verdict, comment: withNames(verdict.comment, this.names)};
    } catch (error) {
      if (!signal.aborted) this.trouble = reasonToShow(error);
    }
    this.changed();
  }
}
