import {type Result, reasonToShow, tryTo, valueOrFail} from '../../core/result.ts';
import {Watched} from '../../core/watched.ts';
import {type Explanation, type Hint, type Ruling, withNames} from '../../games/coach.ts';
import {type Move, replay, type Seat} from '../../games/rules.ts';
import type {ExerciseEvent} from '../../study/puzzles/record.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, onlyIf} from '../form.ts';
import {BACK, replace, staying} from '../outcomes.ts';
import type {Assignment} from './assignment.ts';

/** One try at an exercise, as far as it has got. Plain data. */
export interface ExerciseAttempt {
  readonly stage: 'asking' | 'wrong' | 'solved';
  /** The position in which the learner is to move. A wrong move does not change this. */
  readonly position: unknown;
  /** The positions that the last move led through: that move, and then the reply or the refutation. */
  readonly played: readonly unknown[];
  /** How many moves have been judged. */
  readonly turn: number;
  /** The last move to have been judged. */
  readonly move?: Move;
  /** The outcome of the last move, in a few words. */
  readonly verdict?: string;
  readonly explanation?: Explanation;
  readonly hint?: Hint;
  readonly complaint?: string;
}

/** Judges a learner's moves, replies to right moves and refutes wrong moves. Front ends show its `attempt`. */
export class ExerciseController extends Watched {
  readonly assignment: Assignment;
  readonly seat: Seat;
  attempt: ExerciseAttempt;
  /** The player has already gone wrong or taken a hint, so a hint costs nothing more. */
  isSpoilt = false;
  /** The search that is running, if any. */
  #work?: {readonly stop: AbortController; readonly isJudging: boolean};
  /** Moves that were typed while an earlier move was being judged. */
  #typedAhead: Result<Move>[] = [];

  constructor(assignment: Assignment) {
    super();
    const {game, exercise} = assignment;
    const position = valueOrFail(replay(game.rules, exercise.options, exercise.moves)).final;
    this.assignment = assignment;
    this.seat = exercise.seat ?? game.rules.waitingFor(position)[0] ?? 0;
    this.attempt = {stage: 'asking', position, played: [], turn: 0};
  }

  get isThinking(): boolean {
    return this.#work !== undefined;
  }

  named(text: string): string {
    return withNames(text, this.assignment.names);
  }

  async settled(): Promise<void> {
    while (this.#work) await this.nextChange();
  }

  play(move: Result<Move>): void {
    const {game, exercise} = this.assignment;
    const {stage, position: state} = this.attempt;
    if (stage !== 'asking') return;
    if (this.#work?.isJudging) return void this.#typedAhead.push(move);
    if (!move.ok) return this.#update({complaint: move.reason});
    const legal = game.rules.play(state, this.seat, move.value);
    if (!legal.ok) return this.#update({complaint: legal.reason});

    const follow = (ruling: Ruling): void =>
      ruling.isRight ? this.#accept(legal.value, move.value, ruling) : this.#refute(legal.value, move.value);
    this.#await((signal) => exercise.judge(state, move.value, signal), follow, true);
  }

  hint(): void {
    if (this.attempt.stage !== 'asking' || this.#work?.isJudging) return;
    const news = this.#note('hinted');
    this.#await(
      (signal) => this.assignment.exercise.hint(this.attempt.position, signal),
      (hint) => this.#update({hint, complaint: news}),
    );
  }

  /** Takes a wrong move back, with all that followed it. */
  retry(): void {
    const {stage, position, turn} = this.attempt;
    if (stage !== 'wrong') return;
    this.stop();
    this.attempt = {stage: 'asking', position, played: [], turn};
    this.changed();
  }

  /** Gives up whatever is being worked out. */
  stop(): void {
    this.#work?.stop.abort();
    this.#work = undefined;
  }

  #update(change: Partial<ExerciseAttempt>): void {
    this.attempt = {...this.attempt, ...change};
    this.changed();
  }

  #note(event: ExerciseEvent): string | undefined {
    this.isSpoilt ||= event !== 'solved';
    const noted = tryTo(() => this.assignment.note?.(event));
    if (noted.ok) return noted.value;
    return `${event === 'solved' ? 'Solved, but that' : 'That'} could not be saved. ${noted.reason}`;
  }

  /** Calls `use` with the answer to `ask`: at once if that is not a promise, and never if `stop` is called first. */
  #await<Answer>(
    ask: (signal: AbortSignal) => Answer | Promise<Answer>,
    use: (answer: Answer) => void,
    isJudging = false,
  ): void {
    this.stop();
    const stop = new AbortController();
    const answer = ask(stop.signal);
    if (!(answer instanceof Promise)) return use(answer);
    const finish = (action: () => void): void => {
      if (stop.signal.aborted) return;
      this.stop();
      action();
      for (const move of this.#typedAhead.splice(0)) this.play(move);
    };
    answer.then(
      (found) => finish(() => use(found)),
      (error) => finish(() => this.#update({complaint: `That could not be worked out. ${reasonToShow(error)}`})),
    );
    this.#work = {stop, isJudging};
    this.#update({complaint: undefined});
  }

  /** `start` and the position after each move, leaving out positions in which only one secret pick has been made. */
  #through(start: unknown, moves: readonly Move[] = []): unknown[] {
    const {rules, secret} = this.assignment.game;
    const states = [start];
    for (const move of moves) {
      const state = states.at(-1);
      states.push(valueOrFail(rules.play(state, rules.waitingFor(state)[0] ?? 0, move)));
    }
    return states.filter((state) => !secret || rules.waitingFor(state).length !== 1);
  }

  #accept(moved: unknown, move: Move, {reply, isSolved, verdict, explanation}: Ruling): void {
    const praise = (): string => (isSolved ? (this.#note('solved') ?? 'Solved!') : 'That works.');
    const played = this.#through(moved, reply === undefined ? [] : [reply]);
    this.attempt = {
      stage: isSolved ? 'solved' : 'asking',
      position: played.at(-1),
      played,
      turn: this.attempt.turn + 1,
      move,
      verdict: this.named(verdict ?? praise()),
      explanation: explanation && this.#withNames(explanation),
    };
    this.changed();
  }

  /** Stores the failure before explaining it, so that leaving during the search cannot undo the failure. */
  #refute(moved: unknown, move: Move): void {
    const {position, turn} = this.attempt;
    const verdict = `That is not it. ${this.#note('wrong') ?? ''}`.trim();
    this.attempt = {stage: 'wrong', position, played: this.#through(moved), turn: turn + 1, move, verdict};
    this.#await(
      (signal) => this.assignment.exercise.refute(position, move, signal),
      (told) => this.#update({explanation: this.#withNames(told), played: this.#through(moved, told.line)}),
    );
  }

  #withNames(explanation: Explanation): Explanation {
    return {...explanation, comment: this.named(explanation.comment)};
  }
}

/** The keys of an exercise, other than the keys that play a move. */
export const exerciseForm =
  (controller: ExerciseController): Form =>
  () => {
    const {game, hintWarning, isSkippable, next} = controller.assignment;
    const {stage, move} = controller.attempt;
    const goOn: Command['run'] = () => (next ? replace(next.go(move)) : BACK);
    // A secret pick is played by its number alone, and an Enter after that must do nothing.
    const key = game.secret ? 'space' : 'enter';
    const isSolved = stage === 'solved';
    const confirm = controller.isSpoilt || !hintWarning ? undefined : `${hintWarning} Take it?`;
    const main: Record<typeof stage, Command> = {
      asking: {id: 'hint', label: 'hint', key: KEYS.hint, confirm, run: staying(() => controller.hint())},
      wrong: {id: 'retry', label: 'try again', key, run: staying(() => controller.retry())},
      solved: {id: 'next', label: next?.label ?? 'done', key, run: goOn},
    };
    const skip = {id: 'skip', label: 'skip', key: KEYS.next, isUnlisted: isSolved, run: goOn};
    return {id: 'exercise', commands: [main[stage], ...onlyIf(next && (isSkippable || isSolved), skip)]};
  };
