import {Argument, type Command, InvalidArgumentError, Option} from 'commander';
import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import {either} from '../../core/text/text.ts';
import {games} from '../../games/catalogue.ts';
import {allowedIn, type Formats} from '../../games/formats.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {type Choice, withOwnSide} from '../../games/setup.ts';

export const wholeNumber =
  (lowest: number, highest = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    const number = /^-?\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
    if (number >= lowest && number <= highest) return number;
    const from = lowest > Number.MIN_SAFE_INTEGER ? ` from ${lowest}` : '';
    const upTo = highest < Number.MAX_SAFE_INTEGER ? ` to ${highest}` : from && ' up';
    throw new InvalidArgumentError(`Give a whole number${from}${upTo}.`);
  };

/** Any letter case, and a suggestion when the start of the word gives one away. */
export const oneOf =
  (allowed: readonly string[]) =>
  (typed: string): string => {
    const wanted = typed.trim().toLowerCase().replace('×', 'x');
    const found = allowed.find((each) => each.toLowerCase() === wanted);
    if (found) return found;
    const near = allowed.filter((each) => each.toLowerCase().startsWith(wanted.slice(0, 2)));
    throw new InvalidArgumentError(near.length === 1 ? `Did you mean ${near[0]}?` : `Use ${allowed.join(', ')}.`);
  };

export function gameArgument(name: '<game>' | '[game]'): Argument {
  const ids = games.map(({id}) => id);
  return new Argument(name, ids.join(', ')).argParser(oneOf(ids));
}

export function choiceOption({id, label, values, takesSides}: Choice): Option {
  const allowed = values.map(({value}) => value);
  const description = `${takesSides ? "the first player's" : 'the'} ${label.toLowerCase()}: ${allowed.join(' or ')}`;
  return new Option(`--${id} <${id}>`, description).argParser(oneOf(allowed));
}

/** They are read together by `checkChosen`, since what one allows can depend on another. */
export const partOptions = ({parts}: Formats): Option[] =>
  parts.map(
    (part) =>
      new Option(`--${part.id} <${'lowest' in part.allowed ? 'n' : part.id}>`, `${part.about}: ${allowedIn(part)}`),
  );

/** The options that say which of these games' boards and formats is to be played. */
export function addGameOptions(command: Command, ...among: readonly Game[]): void {
  const formats = among.flatMap((game) => game.setup.formats ?? []);
  const names = either([...new Set(['classic', ...formats.flatMap(({names}) => names)])]);
  const own = formats.length > 0 ? '; a format changed by the options below is practice' : '';
  for (const choice of among.flatMap(({setup}) => setup.choices)) command.addOption(choiceOption(choice));
  command.option('--format <name>', names + own);
  for (const option of formats.flatMap(partOptions)) command.addOption(option);
}

/** Throws a `UsageFailure` for a number out of range, or options that contradict each other. */
export function checkChosen({title, setup: {choices, formats}}: Game, given: Chosen): Chosen {
  const {format = 'classic', ...others} = given;
  if (!formats && format.trim().toLowerCase() !== 'classic')
    throw new UsageFailure(`${title} has only the classic format.`);
  const chosen = formats ? formats.replacedIn(given, valueOrFail(formats.read(given), UsageFailure)) : others;
  // Whoever asks for one of the game's sides does not want their own.
  return choices.some(({id, takesSides}) => takesSides && given[id]) ? withOwnSide(chosen, 0, []) : chosen;
}

export const withExamples = (command: Command, ...examples: readonly string[]): Command =>
  command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);

/**
 * Commander only suggests a spelling for a command that has no action of its own, so the stray word is
 * put to a stand-in that has the same subcommands and none.
 */
export function rejectUnknownCommand(command: Command): void {
  if (command.args.length === 0) return;
  const standIn = command.createCommand(command.name()).copyInheritedSettings(command);
  for (const subcommand of command.commands) standIn.command(subcommand.name());
  standIn.parse(command.args.slice(0, 1), {from: 'user'});
}
