import {Failure, onError, type Result, refuse} from '../core/result.ts';
import type {Game} from '../games/game.ts';
import type {Snapshot} from '../games/stats.ts';
import type {FinishedGame} from '../league/league.ts';
import type {Room} from '../lobby/room.ts';
import type {Subject} from '../study/analysis/analysis.ts';
import type {Tournaments} from '../tournament/tournaments.ts';
import {KEYS} from '../ui/keys.ts';
import type {Suggestion} from '../ui/text/text-field.ts';
import type {Assignment} from './exercise/assignment.ts';
import type {GameRequest, LocalGame} from './session.ts';

/**
 * A menu, a list or a question, described once for every front end. A form is called again for each view and
 * each command, so it always describes things as they are now.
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
  /** The id of the game whose banner is drawn above the form. */
  readonly game?: string;
  readonly notes?: readonly string[];
  readonly help?: readonly string[];
  /** What plain mode says on arriving, in place of the question and the notes. */
  readonly intro?: readonly string[];
  readonly whenEmpty?: string;
  /** The item or suggestion to begin on. */
  readonly start?: number;
  /** What is typed goes to the command `answer`. An empty line goes to `finish`, if there is one. */
  readonly field?: {readonly placeholder: string; readonly suggestions?: readonly Suggestion[]};
  readonly commands: readonly CommandView[];
}

export interface CommandView {
  /** Stays the same while other commands come and go. In a list it starts with a kind and a colon: `offer:Ann`. */
  readonly id: string;
  readonly label: string;
  readonly about?: readonly string[];
  /** The whole item on one line, where the label alone would not do for plain mode. */
  readonly line?: string;
  readonly group?: string;
  /** The item is only sometimes in the menu, so it is numbered in a way that changes no other item's number. */
  readonly isPassing?: boolean;
  /** Somebody is waiting for this answer, so plain mode says it before the rest of the menu. */
  readonly isUrgent?: boolean;
  /** A command with a key is not a menu item, and works anywhere on the page. `escape` replaces going back. */
  readonly key?: string;
  /** The command works, but is not listed. */
  readonly isUnlisted?: boolean;
  /** The id of the item that this command acts on. Its key works while that item is highlighted. */
  readonly of?: string;
  /** A yes-or-no question to ask before running the command. */
  readonly confirm?: string;
  /** Choices that the command's key lists. The number of the player's pick is passed to `run`. */
  readonly picks?: readonly string[];
}

export interface Command extends CommandView {
  run(typed: string): Outcome | Promise<Outcome>;
}

/** A screen to open, with its arguments. A front end that leaves out a route does not compile. */
export type Route =
  | {readonly screen: 'home'}
  | {readonly screen: 'history'}
  | {readonly screen: 'settings'}
  /** In the lobby, until somebody answers the offer that was just made. */
  | {readonly screen: 'waiting'}
  | {readonly screen: 'form'; readonly form: Form}
  | {readonly screen: 'reading'; readonly title: string; readonly paragraphs: readonly string[]}
  | {readonly screen: 'game'; readonly request: GameRequest}
  | ({readonly screen: 'play'} & LocalGame)
  | {readonly screen: 'room'; readonly room: Room}
  /** An offer of a game that is played over days, and then that game once the offer is accepted. */
  | {readonly screen: 'slow'; readonly id: string}
  | {readonly screen: 'sheets'; readonly game: Game; readonly snapshot: Snapshot; readonly tab: number}
  | {readonly screen: 'replay' | 'review'; readonly game: FinishedGame}
  | {readonly screen: 'analysis'; readonly subject: Subject}
  | {readonly screen: 'league'; readonly game?: string}
  | {readonly screen: 'exercise'; readonly assignment: Assignment}
  | {readonly screen: 'tournament'; readonly tournaments: Tournaments; readonly id: string};

/** Where a command leads. `said` is any message for the player. */
export type Next = {readonly said?: readonly string[]} & (
  | {readonly go: 'open' | 'replace'; readonly routes: readonly Route[]}
  | {readonly go: 'ask' | 'revise'; readonly form: Form}
  | {readonly go: 'stay' | 'back'}
);

export type Outcome = Result<Next>;

export function menuItem(id: string, label: string, about: string, run: Command['run']): Command {
  return {id, label, about: [about], run};
}

/** A command whose id is the name of its key. */
export function keyed(id: keyof typeof KEYS, run: Command['run'], label: string = id): Command {
  return {id, label, key: KEYS[id], run};
}

export const listPicks = (picks: readonly string[]): string =>
  picks.map((text, index) => `${index + 1}:${text}`).join('  ');

export const onlyIf = <Item>(condition: unknown, ...items: Item[]): Item[] => (condition ? items : []);

export interface TextQuestion extends Omit<FormView, 'commands'> {
  readonly answer: Command['run'];
  /** What Esc or a blank answer does, where the question took another form's place. */
  readonly cancel?: () => Outcome;
  readonly commands?: readonly Command[];
}

export function textForm({answer, cancel, commands = [], ...page}: TextQuestion): Form {
  const run: Command['run'] = (typed) => (cancel && typed.trim() === '' ? cancel() : answer(typed));
  const back = cancel ? [{id: 'cancel', label: 'back', key: 'escape', run: cancel}] : [];
  return () => ({...page, commands: [{id: 'answer', label: 'choose', run}, ...back, ...commands]});
}

export function viewOf(form: Form): FormView {
  const {commands, ...view} = form();
  return {...view, commands: commands.map(({run: _, ...command}) => command)};
}

const refuseFailure = onError(Failure, ({message}) => refuse(message));

/** Looks the command up again, since the view on show may be old. Most commands finish before the next key is read. */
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
