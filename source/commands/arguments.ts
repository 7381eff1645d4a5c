import {Argument, type Command, InvalidArgumentError, Option} from 'commander';
import {MOVE_MS, START_UP_MS} from '../bots/protocol.ts';
import {Failure, UsageFailure, valueOrFail} from '../core/result.ts';
import {either, quote} from '../core/text/text.ts';
import {HOUR_MS} from '../core/time/clock.ts';
import {games, gameWithId, type Variant} from '../games/catalogue.ts';
import type {Chosen, Game} from '../games/game.ts';
import {allowedIn, type Choice, withOwnSide} from '../games/setup.ts';
import type {FinishedGame, League} from '../league/league.ts';

export const wholeNumber =
  (lowest: number, highest = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    const number = /^-?\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
    if (number >= lowest && number <= highest) return number;
    const from = lowest > Number.MIN_SAFE_INTEGER ? ` from ${lowest}` : '';
    const upTo = highest < Number.MAX_SAFE_INTEGER ? ` to ${highest}` : from && ' up';
    throw new InvalidArgumentError(`Give a whole number${from}${upTo}.`);
  };

/** Accepts an allowed word in any letter case. For a wrong word it suggests the one that starts the same way. */
export const oneOf =
  (allowed: readonly string[]) =>
  (typed: string): string => {
    const wanted = typed.trim().toLowerCase().replace('×', 'x');
    const found = allowed.find((each) => each.toLowerCase() === wanted);
    if (found) return found;
    const near = allowed.filter((each) => each.toLowerCase().startsWith(wanted.slice(0, 2)));
    throw new InvalidArgumentError(near.length === 1 ? `Did you mean ${near[0]}?` : `Use ${allowed.join(', ')}.`);
  };

/** Takes any game's id, so that a command can explain why a game does not suit it. The help names only `listed`. */
export const gameArgument = (name: '<game>' | '[game]', listed: readonly Game[] = games): Argument =>
  new Argument(name, listed.map(({id}) => id).join(', ')).argParser(oneOf(games.map(({id}) => id)));

export const csvOption = (): Option => new Option('--csv', 'print CSV, for a spreadsheet').conflicts('json');
export const htmlOption = (description: string): Option => new Option('--html', description).conflicts(['json', 'csv']);

export function choiceOption({id, label, values}: Choice, whose = 'the'): Option {
  const description = `${whose} ${label.toLowerCase()}: ${values.join(' or ')}`;
  return new Option(`--${id} <${id}>`, description).argParser(oneOf(values));
}

/** Adds the options for these games' boards, teams and formats. Read their values with `variantFor`. */
export function addGameOptions(command: Command, among: readonly Game[] = games, {withSides = true} = {}): void {
  const formats = among.flatMap(({setup}) => setup.formats ?? []);
  const names = either([...new Set(['classic', ...formats.flatMap(({names}) => names)])]);
  command.optionsGroup("The game's options:");
  for (const {board, side} of among.map(({setup}) => setup)) {
    if (board) command.addOption(choiceOption(board));
    if (side && withSides) command.addOption(choiceOption(side, "the first player's"));
  }
  command.option('--format <name>', formats[0] ? `${names}; a game changed by the options below is practice` : names);
  // A format's parts are parsed together later, because the values that one part allows can depend on another part.
  for (const part of formats.flatMap(({parts}) => parts))
    command.option(`--${part.id} <${'lowest' in part.allowed ? 'n' : part.id}>`, `${part.about}: ${allowedIn(part)}`);
}

const optionIdsOf = ({setup: {board, side, formats}}: Game): string[] =>
  [board, side, ...(formats?.parts ?? []), {id: 'format'}].flatMap((choice) => choice?.id ?? []);

export const gameOptionsIn = (options: object): Chosen =>
  Object.fromEntries(Object.entries(options).filter(([id]) => games.flatMap(optionIdsOf).includes(id)));

/** Throws a `UsageFailure` for another game's option, a number out of range, or options that contradict each other. */
export function variantFor(id: string, options: object): Variant {
  const game = gameWithId(id);
  const {side, formats} = game.setup;
  const given = gameOptionsIn(options);
  const {format = 'classic', ...others} = given;
  const stray = Object.keys(others).find((key) => !optionIdsOf(game).includes(key));
  if (stray) throw new UsageFailure(`--${stray} does not apply to ${game.title}.`);
  if (!formats && format.trim().toLowerCase() !== 'classic')
    throw new UsageFailure(`${game.title} has only the classic format.`);
  const chosen = formats ? formats.replacedIn(given, valueOrFail(formats.read(given), UsageFailure)) : others;
  // A player who asks for a built-in team plays with it, even if they have named a team of their own.
  return {game, chosen: side && given[side.id] ? withOwnSide(chosen, 0, []) : chosen};
}

/** `--seed`, and the options that `addSeatOptions` adds. Times are in milliseconds. */
export interface PlayOptions {
  readonly seed?: number;
  /** Each `--player` and `--bot` as typed, in one list, because Commander does not keep the order between two options. */
  readonly seats?: readonly {readonly option: 'player' | 'bot'; readonly typed: string}[];
  readonly time?: number;
  readonly startTime?: number;
}

/** Adds `--bot` and its times, and `--player` too if `playerHelp` is given. */
export function addSeatOptions(command: Command, playerHelp?: string): Command {
  const seats: unknown[] = [];
  const adding = (option: 'player' | 'bot') => (typed: string) => seats.push({option, typed});
  const botHelp = playerHelp ? 'fill the next seat with a program of yours' : 'bring a program of yours';
  if (playerHelp) command.option('--player <name>', `fill the next seat: ${playerHelp}`, adding('player'));
  return command
    .setOptionValue('seats', seats)
    .option('--bot <name=command>', botHelp, adding('bot'))
    .option('--time <ms>', "a bot's time for each move", wholeNumber(1, HOUR_MS), MOVE_MS)
    .option('--start-time <ms>', "the extra time for a bot's first answer", wholeNumber(0, HOUR_MS), START_UP_MS);
}

export const GAME_ID_HELP = 'a game id from the history, or "last"';

export function findFinished(league: League, id: string): FinishedGame {
  const isLast = id.toLowerCase() === 'last';
  const [game] = isLast ? league.games.history() : [league.games.find(id)];
  if (game) return game;
  throw new Failure(
    isLast ? 'No game has been finished yet.' : `There is no game ${quote(id)}. The history lists the ids.`,
  );
}
