import {NAMES, withNames} from '../games/coach.ts';
import {readMove} from '../games/moves.ts';
import type {Narrator} from '../games/narrator.ts';
import type {Cell, Pair} from '../games/rules.ts';
import type {Assignment, Destination} from '../session/exercise/assignment.ts';
import {ExerciseController} from '../session/exercise/controller.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

const present = (...lines: readonly (string | undefined)[]): string[] => lines.filter((line) => line !== undefined);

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

async function hint(controller: ExerciseController): Promise<string[]> {
  controller.hint();
  await controller.settled();
  const {hint: given, complaint} = controller.attempt;
  const told = given && present(`Hint: ${given.move}, ${given.reason}.`, controller.assignment.hintWarning).join(' ');
  return present(told, complaint);
}

/** Plays a typed move, and gives the lines that tell what followed. A wrong move is taken back. */
async function play(controller: ExerciseController, typed: string, isBrief: boolean): Promise<string[]> {
  const {game, exercise, names, cells} = controller.assignment;
  const narrator = await game.load.narrator();
  const before = controller.attempt;
  controller.play(readMove(typed, game.controls(before.position)));
  await controller.settled();
  const {stage, turn, played, verdict, explanation, complaint, position} = controller.attempt;
  if (turn === before.turn) return present(complaint);
  // A refutation is told move by move, and only its last position is drawn.
  const isInWords = isBrief || stage === 'wrong';
  const [move, ...replies] = played
    .flatMap((state, index) => narrator.progress(played[index - 1] ?? before.position, state, NAMES, isInWords))
    .map((line) => controller.named(line));
  if (stage === 'solved') return present(move, ...replies, explanation?.comment, verdict);
  if (stage === 'asking') {
    const guide = exercise.guide?.(position);
    const news = guide && guide !== exercise.guide?.(before.position) ? controller.named(guide) : undefined;
    return present(move, ...replies, explanation?.comment, news);
  }
  controller.retry();
  return [
    ...present(move ?? '', verdict, explanation?.comment, complaint, ...replies),
    ...(isBrief ? [] : (narrator.marked?.(played.at(-1), explanation?.cells ?? []) ?? [])),
    `Back to before that move. Try again: ${exercise.goal(position)}.`,
    ...boardLines(narrator, position, names, isBrief, cells),
  ];
}

/** Puts one exercise to the player. Gives where they go next, if anywhere. */
async function playExercise(dialogue: Dialogue, assignment: Assignment): Promise<Destination | undefined> {
  const {game, title, exercise, text, names, cells, help, moral, afterword, isSkippable, next} = assignment;
  const narrator = await game.load.narrator();
  const controller = new ExerciseController(assignment);
  const start = controller.attempt.position;
  const intro = exercise.guide?.(start) ?? text;
  dialogue.say(`${title}: ${exercise.goal(start)}. Enter a move, hint, help or quit.`);
  dialogue.say(...present(intro && controller.named(intro)));
  dialogue.say(...boardLines(narrator, start, names, dialogue.isBrief(), cells));
  while (controller.attempt.stage !== 'solved') {
    const {position} = controller.attempt;
    const typed = (await dialogue.ask(narrator.prompt(position, controller.seat, names))).toLowerCase();
    if (typed === 'quit' || typed === 'resign') throw new Leaving();
    if (typed === 'back') return undefined;
    if (typed === 'skip' && isSkippable) return next?.go();
    const column = /^column\b/.test(typed) && narrator.column?.(position, names, typed.slice('column'.length).trim());
    if (column) dialogue.say(column.ok ? column.value : column.reason);
    else if (typed === 'board') dialogue.say(...boardLines(narrator, position, names, true));
    else if (typed === 'help')
      dialogue.say(...help, `You can also enter board, ${isSkippable ? 'skip, ' : ''}or back.`);
    else if (typed === 'undo') dialogue.say('There is nothing to undo: a wrong move is taken back for you.');
    else if (typed === 'hint') dialogue.say(...(await hint(controller)));
    else dialogue.say(...(await play(controller, typed, dialogue.isBrief())));
  }
  dialogue.say(...present(moral, afterword));
  if (next?.question && !(await dialogue.confirm(`${next.question} (Y/N): `))) return undefined;
  return next?.go(controller.attempt.move);
}

/** Plays one exercise after another. Gives the game that the last exercise leads to, if it leads to a game. */
export async function playExercises(dialogue: Dialogue, first: Assignment): Promise<Destination | undefined> {
  let next = await playExercise(dialogue, first);
  while (next?.screen === 'exercise') {
    dialogue.say('');
    next = await playExercise(dialogue, next.assignment);
  }
  return next;
}
