import {reasonFor, reasonToShow, valueOrFail} from '../../core/failure.ts';
import type {Result} from '../../core/result.ts';
import {Watched} from '../../core/watched.ts';
import type {Hint} from '../../games/coach.ts';
import {type Explanation, withNames} from '../../games/explanation.ts';
import {type Move, replay, type Seat} from '../../games/rules.ts';
import type {Ruling, Trial} from '../../games/teaching.ts';
import {KEYS} from '../../ui/keys.ts';
import {BACK, type Command, type Form, onlyIf, replace, staying} from '../form.ts';
import type {Assignment, ExerciseEvent} from './assignment.ts';

/** One try at an exercise, as far as it has got. Plain data. */
export interface ExerciseAttempt {
  readonly stage: 'asking' | 'wrong' | 'solved';
  /** Where the learner is to move. A wrong move leaves it as it was. */
  readonly position: unknown;
  /** The positions that the last move led through: the reply to a right one, or the refutation of a wrong one. */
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

/** Judges a learner's moves, answers the right ones and refutes the wrong. Every front end shows its `attempt`. */
export class ExerciseController extends Watched {
  readonly assignment: Assignment;
  readonly seat: Seat;
  attempt: ExerciseAttempt;
  /** A hint has been paid for already. */
  isSpoilt = false;
  #work?: {readonly stop: AbortController; readonly done: Promise<void>};
  /** Moves that were typed while the one before was being judged. */
  #typedAhead: Result<Move>[] = [];
  #isJudging = false;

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

  /** A coach's words, as this learner reads them. */
  named(text: string): string {
    return withNames(text, this.assignment.names);
  }

  async settled(): Promise<void> {
    while (this.#work) await this.#work.done;
  }

  play(move: Result<Move>): void {
    const {game, exercise} = this.assignment;
    const {stage, position: state} = this.attempt;
    if (stage !== 'asking') return;
    if (this.#isJudging) return void this.#typedAhead.push(move);
    if (!move.ok) return this.#update({complaint: move.reason});
    const legal = game.rules.play(state, this.seat, move.value);
    if (!legal.ok) return this.#update({complaint: legal.reason});

    const trial = {state, move: move.value};
    this.#await(
      (signal) => exercise.judge({...trial, signal}),
      (ruling) => (ruling.isRight ? this.#accept(legal.value, move.value, ruling) : this.#refute(legal.value, trial)),
      true,
    );
  }

  hint(): void {
    if (this.attempt.stage !== 'asking' || this.#isJudging) return;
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
    this.#isJudging = false;
  }

  #update(change: Partial<ExerciseAttempt>): void {
    this.attempt = {...this.attempt, ...change};
    this.changed();
  }

  #note(event: ExerciseEvent): string | undefined {
    this.isSpoilt ||= event !== 'solved';
    try {
      return this.assignment.note?.(event);
    } catch (error) {
      return `${event === 'solved' ? 'Solved, but that' : 'That'} could not be saved. ${reasonFor(error)}`;
    }
  }

  /** Uses an answer at once if it is ready, and otherwise when it comes, unless it is no longer wanted. */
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
    const done = answer.then(
      (found) => finish(() => use(found)),
      (error) => finish(() => this.#update({complaint: `That could not be worked out. ${reasonToShow(error)}`})),
    );
    this.#work = {stop, done};
    this.#isJudging = isJudging;
    this.#update({complaint: undefined});
  }

  /** The position and each one after it, leaving out any in which a secret pick awaits the other. */
  #through(start: unknown, moves: readonly Move[]): unknown[] {
    const {rules, secret} = this.assignment.game;
    const states = [start];
    for (const move of moves) {
      const state = states.at(-1);
      states.push(valueOrFail(rules.play(state, rules.waitingFor(state)[0] ?? 0, move)));
    }
    return states.filter((state) => !secret || rules.waitingFor(state).length !== 1);
  }

  #accept(moved: unknown, move: Move, {reply, isSolved, verdict, explanation}: Ruling): void {
    const played = this.#through(moved, reply === undefined ? [] : [reply]);
    this.attempt = {
      stage: isSolved ? 'solved' : 'asking',
      position: played.at(-1),
      played,
      turn: this.attempt.turn + 1,
      move,
      verdict: this.named(verdict ?? (isSolved ? (this.#note('solved') ?? 'Solved!') : 'That works.')),
      explanation: explanation && {...explanation, comment: this.named(explanation.comment)},
    };
    this.changed();
  }

  /** The failure is stored before it is explained, so that leaving in between cannot undo it. */
  #refute(moved: unknown, trial: Omit<Trial, 'signal'>): void {
    const {position, turn} = this.attempt;
    const verdict = `That is not it. ${this.#note('wrong') ?? ''}`.trim();
    this.attempt = {
      stage: 'wrong',
      position,
      played: this.#through(moved, []),
      turn: turn + 1,
      move: trial.move,
      verdict,
    };
    this.#await(
      (signal) => this.assignment.exercise.refute({...trial, signal}),
      (told) =>
        this.#update({
          explanation: {...told, comment: this.named(told.comment)},
          played: this.#through(moved, told.line ?? []),
        }),
    );
  }
}

/** What can be done at an exercise besides moving: a key on the screens, and its id as a word in plain mode. */
export const exerciseForm =
  (controller: ExerciseController): Form =>
  () => {
    const {game, title, status, help, hintWarning, isSkippable, next} = controller.assignment;
    const {stage} = controller.attempt;
    const onward = stage === 'solved' || isSkippable ? next?.() : undefined;
    const goOn: Command['run'] = () => (onward ? replace(onward.go()) : BACK);
    // A secret pick is played by its number alone, and an Enter after that must do nothing.
    const key = game.secret ? 'space' : 'enter';
    const skip = onlyIf(onward, {id: 'skip', label: 'skip', key: KEYS.next, run: goOn});
    const hint = {id: 'hint', label: 'hint', key: KEYS.hint, run: staying(() => controller.hint())};
    const commands: Record<typeof stage, Command[]> = {
      asking: [
        {...hint, confirm: controller.isSpoilt || !hintWarning ? undefined : `${hintWarning} Take it?`},
        ...skip,
      ],
      wrong: [{id: 'retry', label: 'try again', key, run: staying(() => controller.retry())}, ...skip],
      solved: [
        {id: 'next', label: onward?.label ?? 'done', key, run: goOn},
        ...skip.map((command) => ({...command, isUnlisted: true})),
      ],
    };
    return {id: 'exercise', title, status, help, commands: commands[stage]};
  };
