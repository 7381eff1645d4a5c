import {NAMES, withNames} from '../games/explanation.ts';
import {readMove} from '../games/moves.ts';
import type {Narrator} from '../games/narrator.ts';
import type {Cell, Pair} from '../games/rules.ts';
import type {Assignment} from '../session/exercise/assignment.ts';
import {ExerciseController, exerciseForm} from '../session/exercise/controller.ts';
import {type Route, runCommand} from '../session/form.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

const said = (...lines: readonly (string | undefined)[]): string[] => lines.filter((line) => line !== undefined);

/** Who is who, and the board: drawn with its rows numbered, or in words. */
export function boardLines(
  narrator: Narrator,
  state: unknown,
  names: Pair<string>,
  isBrief: boolean,
  cells: readonly Cell[] = [],
): string[] {
  const told = narrator.position(state, NAMES, isBrief).map((line) => withNames(line, names));
  return narrator.marked && !isBrief ? [...told.slice(0, 1), ...narrator.marked(state, cells)] : told;
}

/** Puts one exercise to the player, line by line. */
class ExercisePrompt {
  readonly #dialogue: Dialogue;
  readonly #controller: ExerciseController;
  readonly #narrator: Narrator;
  /** As it was last said, so that it is not said after every move. */
  #guide?: string;

  constructor(dialogue: Dialogue, controller: ExerciseController, narrator: Narrator) {
    this.#dialogue = dialogue;
    this.#controller = controller;
    this.#narrator = narrator;
  }

  /** Gives where the player goes next, if anywhere. */
  async run(): Promise<Route | undefined> {
    const [dialogue, controller] = [this.#dialogue, this.#controller];
    const {title, exercise, text, names, moral, afterword, next} = controller.assignment;
    const goal = exercise.goal(controller.attempt.position);
    this.#guide = exercise.guide?.(controller.attempt.position);
    const intro = this.#guide ?? text;
    dialogue.say(
      ...said(`${title}: ${goal}. Enter a move, hint, help or quit.`, intro && controller.named(intro)),
      ...this.#position(),
    );
    while (controller.attempt.stage !== 'solved') {
      const typed = await dialogue.ask(this.#narrator.prompt(controller.attempt.position, controller.seat, names));
      const leaving = await this.#obey(typed.toLowerCase());
      if (leaving) return leaving.to;
    }
    dialogue.say(...said(moral, afterword));
    const onward = next?.();
    return !onward?.question || (await dialogue.confirm(`${onward.question} (Y/N): `)) ? onward?.go() : undefined;
  }

  #position(isBrief = this.#dialogue.isBrief()): readonly string[] {
    const {attempt, assignment} = this.#controller;
    return boardLines(this.#narrator, attempt.position, assignment.names, isBrief, assignment.cells);
  }

  async #obey(typed: string): Promise<{readonly to?: Route} | undefined> {
    const [dialogue, controller] = [this.#dialogue, this.#controller];
    const {help, names, isSkippable} = controller.assignment;
    if (typed === 'quit' || typed === 'resign') throw new Leaving();
    if (typed === 'back') return {};
    if (typed === 'skip' && isSkippable) {
      const outcome = await runCommand(exerciseForm(controller), 'skip');
      return {to: outcome.ok && 'routes' in outcome.value ? outcome.value.routes.at(-1) : undefined};
    }
    const column =
      /^column\b/.test(typed) && this.#narrator.column?.(controller.attempt.position, names, typed.slice(6).trim());
    if (column) dialogue.say(column.ok ? column.value : column.reason);
    else if (typed === 'board') dialogue.say(...this.#position(true));
    else if (typed === 'help')
      dialogue.say(...help, `You can also enter board, ${isSkippable ? 'skip, ' : ''}or back.`);
    else if (typed === 'undo') dialogue.say('There is nothing to undo: a wrong move is taken back for you.');
    else await (typed === 'hint' ? this.#hint() : this.#play(typed));
    return undefined;
  }

  async #hint(): Promise<void> {
    const controller = this.#controller;
    controller.hint();
    await controller.settled();
    const {hint, complaint} = controller.attempt;
    const told = hint && said(`Hint: ${hint.move}, ${hint.reason}.`, controller.assignment.hintWarning).join(' ');
    this.#dialogue.say(...said(told, complaint));
  }

  async #play(typed: string): Promise<void> {
    const [dialogue, controller] = [this.#dialogue, this.#controller];
    const {game, exercise} = controller.assignment;
    const before = controller.attempt;
    controller.play(readMove(typed, game.controls(before.position)));
    await controller.settled();
    const {stage, turn, played, verdict, explanation, complaint, position} = controller.attempt;
    if (turn === before.turn) return dialogue.say(...said(complaint));
    if (stage !== 'wrong') {
      const guide = stage === 'asking' ? exercise.guide?.(position) : undefined;
      const news = guide === this.#guide ? undefined : guide;
      const comments = said(explanation?.comment, stage === 'solved' ? verdict : news && controller.named(news));
      this.#guide = guide;
      return dialogue.say(...this.#progress(before.position, played, dialogue.isBrief()), ...comments);
    }
    const [move = '', ...line] = this.#progress(before.position, played, true);
    dialogue.say(
      move,
      ...said(verdict, explanation?.comment, complaint),
      ...line,
      ...this.#marked(played.at(-1), explanation?.cells),
    );
    controller.retry();
    dialogue.say(`Back to before that move. Try again: ${exercise.goal(position)}.`, ...this.#position());
  }

  #progress(start: unknown, played: readonly unknown[], isBrief: boolean): string[] {
    const {names} = this.#controller.assignment;
    return played
      .flatMap((state, index) => this.#narrator.progress(played[index - 1] ?? start, state, NAMES, isBrief))
      .map((line) => withNames(line, names));
  }

  /** A refutation is told move by move, and only its end is drawn. */
  #marked(state: unknown, cells: readonly Cell[] = []): readonly string[] {
    return this.#dialogue.isBrief() ? [] : (this.#narrator.marked?.(state, cells) ?? []);
  }
}

/** One exercise after another. Gives the route that the last one leads to, if it leads anywhere. */
export async function playExercises(dialogue: Dialogue, first: Assignment): Promise<Route | undefined> {
  for (let assignment = first; ; ) {
    const narrator = await assignment.game.load.narrator();
    const next = await new ExercisePrompt(dialogue, new ExerciseController(assignment), narrator).run();
    if (next?.screen !== 'exercise') return next;
    dialogue.say('');
    assignment = next.assignment;
  }
}
