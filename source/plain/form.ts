import {readWholeNumber} from '../core/input/answers.ts';
import {sameName} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {
  BACK,
  type CommandView,
  type Form,
  type FormView,
  type Outcome,
  onlyIf,
  runCommand,
  STAY,
  viewOf,
} from '../session/form.ts';
import {type Dialogue, Leaving} from './dialogue.ts';
import {RELEASED} from './released-menus.ts';

interface Choices {
  readonly numbered: readonly CommandView[];
  /** How many of them had numbers when the menu was released. The rest follow. */
  readonly released: number;
  /** Taken by name, but not listed. */
  readonly implied: readonly CommandView[];
}

/** The menus that come round by themselves. Any other was asked for. */
const COME_BACK_TO = ['home', 'lobby', 'game'];
const ASKS_AGAIN = ['menu', 'help', '?'];

const GO_BACK: CommandView = {id: 'back', label: 'Back'};

function choicesIn({id, commands}: FormView, isAtTerminal: boolean): Choices {
  const {numbered: kinds, endsInBack, isOutermost, growsAtTerminal} = RELEASED[id] ?? {};
  const items = kinds
    ? kinds.flatMap((kind) => commands.filter((command) => `${command.id}:`.startsWith(`${kind}:`)))
    : commands.filter(({key, line}) => !key || line);
  // A command that acts on an item is named with that item's number: "discard 2".
  const later = commands
    .filter((command) => !items.includes(command) && command.key !== 'tab' && command.key !== 'escape')
    .map(({of, ...command}) =>
      of ? {...command, label: `${command.label} ${items.findIndex((item) => item.id === of) + 1}`} : command,
    )
    .sort((one, other) => Number(one.isPassing ?? false) - Number(other.isPassing ?? false));
  const first = endsInBack && items.length > 0 ? [...items, GO_BACK] : items;
  return {
    numbered: [...first, ...onlyIf(isAtTerminal || !growsAtTerminal, ...later)],
    released: first.length,
    implied: [...later, ...onlyIf(!isOutermost, GO_BACK)],
  };
}

function readChoice(answer: string, {numbered, implied}: Choices): Result<CommandView> {
  if (sameName(answer, 'quit')) throw new Leaving();
  const isNamed = ({id, label, line = label}: CommandView): boolean =>
    [id, label, line].some((name) => sameName(answer, name));
  const advice = `Enter a number from 1 to ${numbered.length}.`;
  const number = readWholeNumber(answer, advice);
  const chosen = number.ok ? numbered[number.value - 1] : [...numbered, ...implied].find(isNamed);
  if (chosen) return accept(chosen);
  return number.ok ? refuse(`There is no choice ${number.value}. ${advice}`) : number;
}

/** Undefined when `until` came first. */
async function choose(dialogue: Dialogue, view: FormView, until?: Promise<unknown>): Promise<CommandView | undefined> {
  const choices = choicesIn(view, dialogue.console.interactive);
  const {numbered, released} = choices;
  const {takesFirst} = RELEASED[view.id] ?? {};
  if (released === 0) {
    if (view.whenEmpty) dialogue.say(view.whenEmpty);
    return GO_BACK;
  }
  if (takesFirst === 'always' || (takesFirst && released === 1)) return numbered[0];

  const linesOf = (areUrgent: boolean): string[] =>
    numbered.flatMap(({label, line = label, isUrgent = false}, index) =>
      onlyIf(isUrgent === areUrgent, `${index + 1} ${line}`),
    );
  // A script may read the numbers from each menu as it comes, so a pipe gets them unless it asks not to, or
  // has yet to answer this same menu when a challenge comes.
  const isListening = dialogue.console.interactive || dialogue.isBrief();
  const menu = linesOf(false).join('\n');
  const isRepeat = dialogue.isAtMenu && linesOf(true).length > 0;
  const isKnown =
    (isListening || isRepeat) && COME_BACK_TO.includes(view.id) && dialogue.menusSaid.get(view.id) === menu;
  dialogue.say(...linesOf(true), isKnown ? 'To hear the choices again, enter menu.' : menu);
  dialogue.menusSaid.set(view.id, menu);
  for (;;) {
    const answer = await dialogue.askUnless(`Enter your choice (1-${numbered.length}): `, {until});
    dialogue.isAtMenu = answer === undefined;
    if (answer === undefined) return undefined;
    if (ASKS_AGAIN.includes(answer.toLowerCase())) {
      dialogue.say(...linesOf(true), menu);
      continue;
    }
    const chosen = readChoice(answer, choices);
    if (chosen.ok) return chosen.value;
    dialogue.say(chosen.reason);
  }
}

export function introduce(dialogue: Dialogue, form: Form): void {
  const {id, intro, field, question, notes = []} = viewOf(form);
  if (intro) dialogue.say(...intro);
  else if (!field && !RELEASED[id]?.isUnannounced) dialogue.say(...(question ? [question] : []), ...notes);
}

/** Puts a form to the player once, and runs the command that they choose. It stays put if `until` comes first. */
export async function askForm(dialogue: Dialogue, form: Form, until?: Promise<unknown>): Promise<Outcome> {
  const view = viewOf(form);
  if (view.field) {
    const typed = await dialogue.ask(`${view.question}: `);
    const isFinished = typed === '' && view.commands.some(({id}) => id === 'finish');
    return runCommand(form, isFinished ? 'finish' : 'answer', typed);
  }
  const command = await choose(dialogue, view, until);
  if (command === GO_BACK) return BACK;
  if (!command || (command.confirm && !(await dialogue.confirm(`${command.confirm} (Y/N): `)))) return STAY;
  return runCommand(form, command.id);
}

/** Whether it is asked again after an answer that did not lead away from it. */
export function repeats(form: Form): boolean {
  const {id, field} = viewOf(form);
  return field !== undefined || RELEASED[id]?.repeats === true;
}
