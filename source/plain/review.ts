import {readWholeNumber} from '../core/input/answers.ts';
import {readMove} from '../games/moves.ts';
import type {Marks} from '../games/scene.ts';
import type {FinishedGame} from '../league/league.ts';
import {linesOfSections} from '../reports/replay.ts';
import {type Command, onlyIf, runCommand} from '../session/form.ts';
import {playCommands, reviewForm} from '../session/review/commands.ts';
import {ReviewController} from '../session/review/controller.ts';
import {moveLines} from '../session/review/report.ts';
import {demonstrationOf, describeStep, moveView, reviewSummary} from '../session/review/view.ts';
import type {Session} from '../session/session.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {boardLines, playExercises} from './exercise.ts';

/** Plain mode leaves these commands out, because `retry` and `analyse` on the command line do the same. */
const LEFT_OUT = ['go', 'play', 'analyse'];

/** What the commands do whose labels only repeat their words. */
const USES: Record<string, string> = {try: 'tries again', lesson: 'opens a lesson', summary: 'sums up the game'};

const OWN_WORDS = [
  'move NUMBER: goes to that move',
  'moves: grades every move',
  'board: describes the board',
  'back: leaves the review',
];

const commandsOf = (controller: ReviewController): Command[] =>
  [...reviewForm(controller)().commands, ...playCommands(controller)].filter(({id}) => !LEFT_OUT.includes(id));

function waitUntil(dialogue: Dialogue, controller: ReviewController, isReady: () => boolean): Promise<void> {
  const ready = dialogue.watchFor([controller], () => isReady() || controller.review.trouble !== undefined);
  return ready.done.finally(ready.stop);
}

/** A listener cannot pick out the marks on a board, so the cells are also named. */
function markedLines({cells = []}: Marks): string[] {
  const named = cells.map(({column, row}) => `column ${column}, row ${row + 1}`);
  return onlyIf(named.length > 0, `The marked cells: ${named.join('; ')}.`);
}

/** The coach has found all that this page says. */
function isComplete({page, review, exercise, step, here}: ReviewController): boolean {
  if (page === 'summary') return review.hasAllMoments;
  return page === 'move' && !exercise?.isThinking && (step === 0 || here.length > 0);
}

async function describe(dialogue: Dialogue, controller: ReviewController): Promise<void> {
  const narrator = await controller.game.load.narrator();
  await waitUntil(dialogue, controller, () => isComplete(controller));
  if (controller.page !== 'move') return dialogue.say(...linesOfSections(() => reviewSummary(controller)));
  const {moment, exercise, stage, names} = controller;
  const {place, headline, paragraphs, position, marks} = moveView(controller);
  const board = dialogue.isBrief() ? [] : boardLines(narrator, position, names, false, marks.cells);
  const [told, main] = [paragraphs.map(({text}) => text), headline ? [headline.text] : []];
  if (stage === 'asking') return dialogue.say(`${place}.`, ...board, ...told, ...main);
  dialogue.say(...(exercise ? [] : [`${place}.`]), ...main, ...told, ...board, ...markedLines(marks));
  if (stage === 'wrong') {
    exercise?.retry();
    const restored = narrator.marked ? [] : boardLines(narrator, moveView(controller).position, names, true);
    dialogue.say('That move is taken back. Try again.', ...restored);
  } else if (stage === 'told' && moment && moment.oversight.proof.kind !== 'plan') {
    const shown = demonstrationOf(moment);
    const steps = shown.moves.map((_, made) => describeStep(controller, shown, made + 1));
    dialogue.say(`${shown.title}: ${steps.join(' ')}`);
  }
}

/** Does what was typed, and gives whether there is something new to describe. */
async function obey(dialogue: Dialogue, controller: ReviewController, typed: string): Promise<boolean> {
  const {review, exercise, game, names} = controller;
  const commands = commandsOf(controller);
  if (commands.some(({id}) => id === typed)) {
    const outcome = await runCommand(() => ({id: 'review', commands}), typed);
    const route = outcome.ok && 'routes' in outcome.value ? outcome.value.routes.at(-1) : undefined;
    if (!outcome.ok) dialogue.say(outcome.reason);
    if (route?.screen === 'exercise') await playExercises(dialogue, route.assignment);
    return outcome.ok && !route;
  }
  if (/^move\b/.test(typed)) {
    const last = review.steps.length - 1;
    const advice = `Give a number from 0 to ${last}, as in "move ${last}".`;
    const step = readWholeNumber(typed.slice('move'.length).trim(), advice);
    const isValid = step.ok && step.value >= 0 && step.value <= last;
    if (isValid) controller.showMove(step.value);
    else dialogue.say(advice);
    return isValid;
  }
  if (typed === 'moves') {
    await waitUntil(dialogue, controller, () => review.isDone);
    dialogue.say(...moveLines(review));
  } else if (typed === 'board') {
    const {position, marks} = moveView(controller);
    dialogue.say(...boardLines(await game.load.narrator(), position, names, true), ...markedLines(marks));
  } else if (exercise && controller.stage === 'asking' && typed !== 'help') {
    const controls = game.controls(exercise.attempt.position);
    exercise.play(readMove(typed.replace(`${controls.noun} `, ''), controls));
    await exercise.settled();
    if (exercise.attempt.stage !== 'asking') return true;
    dialogue.say(exercise.attempt.complaint ?? '');
  } else {
    const help = typed === 'help' ? (reviewForm(controller)().help ?? []) : [];
    const uses = [...commands.map(({id, label}) => `${id}: ${USES[id] ?? label.toLowerCase()}`), ...OWN_WORDS];
    dialogue.say(...help, 'You can enter:', ...uses.map((use) => `  ${use}.`));
  }
  return false;
}

/** Takes someone at a terminal through a review's moments, asking for a better move before giving the answer. */
export async function talkThrough(dialogue: Dialogue, session: Session, finished: FinishedGame): Promise<void> {
  const controller = new ReviewController(session, finished);
  const stop = controller.start();
  try {
    for (let hasChanged = true; ; ) {
      if (hasChanged) await describe(dialogue, controller);
      const words = commandsOf(controller).flatMap(({id, isUnlisted}) => (isUnlisted ? [] : id));
      const choices = [...(controller.stage === 'asking' ? ['your move'] : []), ...words, 'help'];
      const typed = (await dialogue.ask(`Enter ${choices.join(', ')} or back: `)).toLowerCase();
      if (typed === 'quit') throw new Leaving();
      if (typed === 'back') return;
      hasChanged = await obey(dialogue, controller, typed);
    }
  } finally {
    stop();
  }
}
