import {readWholeNumber} from '../core/input/answers.ts';
import {NAMED_LEVELS, sameName} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {capitalised} from '../core/text/text.ts';
import {type CommandView, type Form, type FormView, type Outcome, onlyIf, runCommand, viewOf} from '../session/form.ts';
import {BACK, STAY} from '../session/outcomes.ts';
import {type Dialogue, Leaving} from './dialogue.ts';

/** How a form from an earlier release must keep behaving in plain mode, where that differs from a new form. */
interface Released {
  /**
   * The ids or kinds of the commands that the form had when it first shipped, in order. Newer commands are numbered
   * after these, so that the numbers which scripts type do not change.
   */
  readonly numbered?: readonly string[];
  /** The form's question is not said. */
  readonly isUnannounced?: boolean;
  /** Newer commands are listed only at a terminal, so that piped output does not change. They always work by name. */
  readonly growsAtTerminal?: boolean;
  readonly endsInBack?: boolean;
  /** `back` is refused here. It was probably meant for a wait that has just ended, and must not end the session. */
  readonly isOutermost?: boolean;
  /** The menu is shown again after each choice. */
  readonly repeats?: boolean;
  /** The first item is taken without asking: always, or when there is no other. */
  readonly takesFirst?: 'always' | 'if alone';
}

const QUIET = {isUnannounced: true};
const LIST = {isUnannounced: true, endsInBack: true};
const GAMES = ['game:connect4', 'game:adding', 'game:cricket'];
const HOME_ITEMS = [...GAMES, 'continue', 'league', 'history', 'settings', 'puzzles'];
const LOBBY_ITEMS = ['quick', 'offers', 'challenge', 'private', 'watch', 'tournaments', 'room', 'add key'];

/** The menus that earlier releases shipped, by form id. Scripts choose items by number, so nothing here may change. */
const RELEASED: Readonly<Record<string, Released>> = {
  home: {numbered: [...HOME_ITEMS, 'tournaments', 'quit'], isOutermost: true},
  lobby: {numbered: [...LOBBY_ITEMS, ...HOME_ITEMS, 'quit'], isOutermost: true},
  game: {numbered: ['play', 'league', 'quit'], repeats: true},
  level: {...QUIET, numbered: NAMED_LEVELS},
  'computer entrant': {numbered: NAMED_LEVELS},
  settings: {numbered: ['Theme', 'ASCII only', 'Animations', 'Bell'], endsInBack: true, repeats: true},
  continue: {...QUIET, takesFirst: 'if alone'},
  puzzles: {...QUIET, numbered: ['daily', 'length']},
  'which game': {...QUIET, numbered: ['game']},
  side: {numbered: ['side'], growsAtTerminal: true},
  'offered side': {...QUIET, numbered: ['own', 'side'], takesFirst: 'always'},
  offers: {...LIST, numbered: ['offer']},
  people: {...LIST, numbered: ['player']},
  watch: LIST,
  tournaments: {...QUIET, numbered: ['tournament', 'new'], takesFirst: 'if alone'},
  'lobby tournaments': {...LIST, numbered: ['tournament', 'new']},
  'tournament kind': {...QUIET, numbered: ['round robin', 'knockout']},
};

interface Choices {
  readonly numbered: readonly CommandView[];
  /** How many of the numbered commands the menu had when it first shipped. */
  readonly released: number;
  /** Commands that work by name, even when they are not listed. */
  readonly implied: readonly CommandView[];
}

/** The menus that a player comes back to without asking. These are not read out again if they have not changed. */
const COME_BACK_TO = ['home', 'lobby', 'game'];
const ASKS_AGAIN = ['menu', 'help', '?'];

const GO_BACK: CommandView = {id: 'back', label: 'Back'};

function choicesIn({id, commands}: FormView, isAtTerminal: boolean): Choices {
  const {numbered: kinds, endsInBack, isOutermost, growsAtTerminal} = RELEASED[id] ?? {};
  const items = kinds
    ? kinds.flatMap((kind) => commands.filter((command) => `${command.id}:`.startsWith(`${kind}:`)))
    : commands.filter(({key, line}) => !key || line);
  // A command that acts on an item is entered with that item's number, as in "discard 2", and is read out with its label.
  const withItem = (command: CommandView): CommandView => {
    const index = items.findIndex((item) => item.id === command.of);
    const label = `${command.label} ${index + 1}`;
    return command.of ? {...command, label, line: `${capitalised(label)}, ${items[index]?.label}`} : command;
  };
  const later = commands
    .filter((command) => !items.includes(command) && command.key !== 'tab' && command.key !== 'escape')
    .map(withItem)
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
  // A script may read the numbers from each menu, so a pipe always gets the menu in full, unless it has asked for brief
  // or a challenge has interrupted this same menu.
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
  const {id, intro, field, question, notes = []} = form();
  if (intro) dialogue.say(...intro);
  else if (!field && !RELEASED[id]?.isUnannounced) dialogue.say(...(question ? [question] : []), ...notes);
}

/** Puts a form to the player once, and runs the command that they choose. Gives `STAY` if `until` resolves first. */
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

/** Whether the form is asked again after an answer that did not lead away from the form. */
export function repeats(form: Form): boolean {
  const {id, field} = form();
  return field !== undefined || RELEASED[id]?.repeats === true;
}
