import {readWholeNumber} from '../core/input/answers.ts';
import {readMove} from '../games/moves.ts';
import type {Narrator} from '../games/narrator.ts';
import type {FinishedGame} from '../league/league.ts';
import {linesOfSections} from '../reports/replay.ts';
import {type Command, runCommand} from '../session/form.ts';
import {playCommands, reviewForm} from '../session/review/commands.ts';
import {ReviewController} from '../session/review/controller.ts';
import {moveLines} from '../session/review/report.ts';
import {demonstrationOf, describeStep, moveView, reviewSummary} from '../session/review/view.ts';
import type {Session} from '../session/session.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {boardLines, playExercises} from './exercise.ts';

/** These lead to a game or to the analysis board, which have commands of their own. */
const ELSEWHERE = ['go', 'play', 'analyse'];

const OWN_WORDS = [
  'move NUMBER: goes to that move',
  'moves: grades every move',
  'board: describes the board',
  'back: leaves the review',
];

/** One review, line by line. */
class ReviewPrompt {
  readonly #dialogue: Dialogue;
  readonly #controller: ReviewController;
  readonly #narrator: Narrator;

  constructor(dialogue: Dialogue, controller: ReviewController, narrator: Narrator) {
    this.#dialogue = dialogue;
    this.#controller = controller;
    this.#narrator = narrator;
  }

  async run(): Promise<void> {
    for (let hasChanged = true; ; ) {
      if (hasChanged) await this.#describe();
      const isAsking = this.#controller.attempt?.attempt.stage === 'asking';
      const words = [...this.#commands.filter(({isUnlisted}) => !isUnlisted).map(({id}) => id), 'help'].join(', ');
      const typed = (
        await this.#dialogue.ask(`Enter ${isAsking ? 'your move, ' : ''}${words} or back: `)
      ).toLowerCase();
      if (typed === 'quit') throw new Leaving();
      if (typed === 'back') return;
      hasChanged = await this.#obey(typed);
    }
  }

  get #commands(): Command[] {
    const controller = this.#controller;
    return [...reviewForm(controller)().commands, ...playCommands(controller)].filter(
      ({id}) => !ELSEWHERE.includes(id),
    );
  }

  async #until(isReady: () => boolean): Promise<void> {
    const ready = this.#dialogue.watchFor(
      [this.#controller],
      () => isReady() || this.#controller.review.trouble !== undefined,
    );
    await ready.done.finally(ready.stop);
  }

  async #describe(): Promise<void> {
    const [dialogue, controller] = [this.#dialogue, this.#controller];
    await this.#until(
      () => !controller.isBusy && (controller.page !== 'move' || controller.step === 0 || controller.here.length > 0),
    );
    if (controller.page !== 'move') return dialogue.say(...linesOfSections(() => reviewSummary(controller)));
    const {review, oversight, attempt, isTold, names} = controller;
    const {place, headline, paragraphs, position, marks} = moveView(controller);
    const board = dialogue.isBrief() ? [] : boardLines(this.#narrator, position, names, false, marks.cells);
    const [told, main] = [paragraphs.map(({text}) => text), headline ? [headline.text] : []];
    if (attempt?.attempt.stage === 'asking') return dialogue.say(`${place}.`, ...board, ...told, ...main);
    dialogue.say(...(attempt ? [] : [`${place}.`]), ...main, ...told, ...board);
    if (attempt?.attempt.stage === 'wrong') {
      attempt.retry();
      dialogue.say('That move is taken back. Try again.');
    } else if (oversight && isTold && !attempt && oversight.oversight.proof.kind !== 'plan') {
      const shown = demonstrationOf(oversight);
      const steps = shown.moves.map((_, made) => controller.named(describeStep(review, shown, made + 1)));
      dialogue.say(`${shown.title}: ${steps.join(' ')}`);
    }
  }

  /** Gives whether there is something new to describe. */
  async #obey(typed: string): Promise<boolean> {
    const [dialogue, controller] = [this.#dialogue, this.#controller];
    const {review, attempt, game, names} = controller;
    const commands = this.#commands;
    if (commands.some(({id}) => id === typed)) {
      const outcome = await runCommand(() => ({id: 'review', commands}), typed);
      const route = outcome.ok && 'routes' in outcome.value ? outcome.value.routes.at(-1) : undefined;
      if (!outcome.ok) dialogue.say(outcome.reason);
      if (route?.screen === 'exercise') await playExercises(dialogue, route.assignment);
      return outcome.ok && !route;
    }
    if (/^move\b/.test(typed)) return this.#goTo(typed.slice('move'.length).trim());
    if (typed === 'moves') {
      await this.#until(() => review.isDone);
      dialogue.say(...moveLines(review));
    } else if (typed === 'board') {
      dialogue.say(...boardLines(this.#narrator, moveView(controller).position, names, true));
    } else if (attempt?.attempt.stage === 'asking' && typed !== 'help') {
      attempt.play(readMove(typed, game.controls(attempt.attempt.position)));
      await attempt.settled();
      if (attempt.attempt.stage !== 'asking') return true;
      dialogue.say(attempt.attempt.complaint ?? '');
    } else {
      const uses = [...commands.map(({id, label}) => `${id}: ${label.toLowerCase()}`), ...OWN_WORDS];
      dialogue.say(
        ...(typed === 'help' ? (reviewForm(controller)().help ?? []) : []),
        'You can enter:',
        ...uses.map((use) => `  ${use}.`),
      );
    }
    return false;
  }

  #goTo(typed: string): boolean {
    const last = this.#controller.review.steps.length - 1;
    const advice = `Give a number from 0 to ${last}, as in "move ${last}".`;
    const step = readWholeNumber(typed, advice);
    const isValid = step.ok && step.value >= 0 && step.value <= last;
    if (isValid) this.#controller.showMove(step.value);
    else this.#dialogue.say(advice);
    return isValid;
  }
}

/** Takes someone at a terminal through a review's moments, asking before it tells. */
export async function talkThrough(dialogue: Dialogue, session: Session, finished: FinishedGame): Promise<void> {
  const controller = new ReviewController(session, finished);
  const stop = controller.start();
  try {
    await new ReviewPrompt(dialogue, controller, await controller.game.load.narrator()).run();
  } finally {
    stop();
  }
}
