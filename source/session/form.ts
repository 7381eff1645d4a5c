import {Failure} from '../core/failure.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import type {Suggestion} from '../ui/text/text-field.ts';
import type {Route} from './route.ts';

/**
 * A menu, a list or a question, described once for every front end. It is called afresh for each view and each
 * command, so it always describes things as they are now.
 */
export type Form = () => Omit<FormView, 'commands'> & {readonly commands: readonly Command[]};

/** What a front end shows of a form. Plain data. */
export interface FormView {
  readonly id: string;
  /** A `list` is for any number of things, each with a line of detail. A form with a `field` asks for text. */
  readonly layout?: 'list';
  readonly title?: string;
  readonly status?: string;
  readonly question?: string;
  /** The id of the game whose banner goes with it. */
  readonly game?: string;
  readonly notes?: readonly string[];
  readonly help?: readonly string[];
  /** What plain mode says on arriving, where that is not the question and the notes. */
  readonly intro?: readonly string[];
  readonly whenEmpty?: string;
  /** The item or suggestion to begin on. */
  readonly start?: number;
  /** What is typed goes to the command `answer`. An empty line goes to `finish`, if there is one. */
  readonly field?: {readonly placeholder: string; readonly suggestions?: readonly Suggestion[]};
  readonly commands: readonly CommandView[];
}

export interface CommandView {
  /** Stays the same while others come and go. A kind and a colon come first where there are many: `offer:Ann`. */
  readonly id: string;
  readonly label: string;
  readonly about?: readonly string[];
  /** The whole item on one line, where the label alone would not do for plain mode. */
  readonly line?: string;
  readonly group?: string;
  /** It comes and goes, so it takes no number that would move the others'. */
  readonly isPassing?: boolean;
  /** Somebody is waiting for this answer, so plain mode says it before the rest of the menu. */
  readonly isUrgent?: boolean;
  /** With a key it is not an item, and works from anywhere on the page. `escape` takes the place of going back. */
  readonly key?: string;
  /** It works, but the screens do not offer it. */
  readonly isUnlisted?: boolean;
  /** The item that it acts on, and is offered with. */
  readonly of?: string;
  /** Asked first. */
  readonly confirm?: string;
  /** Its key lists these, and the number of the one that is picked counts as typed. */
  readonly picks?: readonly string[];
}

export interface Command extends CommandView {
  run(typed: string): Outcome | Promise<Outcome>;
}

/** Where a command leads. `said` is for a front end that does not show the place that it leads to. */
export type Next = {readonly said?: readonly string[]} & (
  | {readonly go: 'open' | 'replace'; readonly routes: readonly Route[]}
  | {readonly go: 'ask' | 'revise'; readonly form: Form}
  | {readonly go: 'stay' | 'back'}
);

export type Outcome = Result<Next>;

/** Over this form, which going back returns to. */
export const open = (...routes: readonly Route[]): Outcome => accept({go: 'open', routes});
/** In place of this form, and of the questions that led to it. */
export const replace = (...routes: readonly Route[]): Outcome => accept({go: 'replace', routes});
/** The next question. */
export const ask = (form: Form): Outcome => accept({go: 'ask', form});
/** The same question, with something about it changed. */
export const revise = (form: Form): Outcome => accept({go: 'revise', form});
export const STAY: Outcome = accept({go: 'stay'});
export const BACK: Outcome = accept({go: 'back'});

/** A command that does something, and leaves the player where they are. */
export const staying = (action: () => void) => (): Outcome => {
  action();
  return STAY;
};

/** A game's command that only has something to say. The screens put it under the board. */
export const reply = (...said: readonly string[]): Outcome => accept({go: 'stay', said});

export const listPicks = (picks: readonly string[]): string =>
  picks.map((text, index) => `${index + 1}:${text}`).join('  ');

export const onlyIf = <Item>(condition: unknown, ...items: Item[]): Item[] => (condition ? items : []);

export function viewOf(form: Form): FormView {
  const {commands, ...view} = form();
  return {...view, commands: commands.map(({run: _, ...command}) => command)};
}

function refuseFailure(error: unknown): Outcome {
  if (error instanceof Failure) return refuse(error.message);
  throw error;
}

/** The view may be old, so the command is looked for again. Most finish at once, before the next key is read. */
export function runCommand(form: Form, id: string, typed = ''): Outcome | Promise<Outcome> {
  const command = form().commands.find((each) => each.id === id);
  if (!command) return refuse(`That ${id.includes(':') ? id.split(':')[0] : 'choice'} has gone.`);
  try {
    const outcome = command.run(typed);
    return outcome instanceof Promise ? outcome.catch(refuseFailure) : outcome;
  } catch (error) {
    return refuseFailure(error);
  }
}
