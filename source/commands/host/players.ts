import {Failure, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {sameName} from '../../core/players/players.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count, printable, quote, textOf} from '../../core/text/text.ts';
import type {Recipients} from '../../league/players/passcodes.ts';
import {readClassList} from '../../league/transfer/csv-file.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';
import {type FormatOptions, fromText, jsonArray} from '../../reports/formats.ts';
import {type Card, cardsPage} from '../../reports/page/cards.ts';
import {askServer} from '../../server/control/requests.ts';
import {hashPasscode, newPasscode} from '../../server/identity/passcode.ts';
import type {Context} from '../context.ts';
import {confirm} from '../league/players.ts';
import {beforeLongWork, checkMessage, tellServer} from './server.ts';

const reasonFrom = ({reason}: {reason?: string}): string | undefined =>
  reason === undefined ? undefined : checkMessage(reason, 'A reason');

export async function runKick({console, league}: Context, typed: string, options: {reason?: string}): Promise<void> {
  const reason = reasonFrom(options);
  const status = await askServer(league(), 'status');
  // The league may not know a guest's name, so the players who are online are searched too.
  const name =
    league().players.knownName(league().passcodes.nameMeant(typed)) ??
    status?.online.find((each) => sameName(each, typed));
  if (name === undefined) throw new Failure(`There is no player called ${quote(typed)}.`);
  const ended = await askServer(league(), 'kick', name, reason);
  if (ended === undefined) return console.print(`No server is running, so ${name} is not connected.\n`);
  await console.print(ended > 0 ? `Kicked ${name} (${count(ended, 'connection')}).\n` : `${name} is not connected.\n`);
}

export async function runBan(context: Context, typed: string, options: {reason?: string}): Promise<void> {
  const reason = reasonFrom(options);
  const league = context.league();
  const name = valueOrFail(league.moderation.ban(typed, reason));
  const member = league.players.members().find((each) => each.name === name);
  const keys = member?.keys.length ?? 0;
  await tellServer(context, `ban ${quote(name)}`);
  const refused = [member?.login && 'passcode', keys === 1 && 'key', keys > 1 && `${keys} keys`].filter(Boolean);
  const effect =
    refused.length > 0
      ? `Their ${refused.join(' and ')} ${refused.length > 1 || keys > 1 ? 'are' : 'is'} refused`
      : 'They have no key now, and any that is linked to them is refused';
  await context.console.print(`Banned ${name}. ${effect} until you unban them.\n`);
}

export async function runUnban(context: Context, typed: string): Promise<void> {
  const name = valueOrFail(context.league().moderation.unban(typed));
  await tellServer(context, `unban ${quote(name)}`);
  await context.console.print(`${name} is no longer banned.\n`);
}

export async function runUnlink(context: Context, typed: string, fingerprint?: string): Promise<void> {
  const league = context.league();
  const name = league.passcodes.nameMeant(typed);
  const taken = valueOrFail(league.moderation.unlink(name, fingerprint));
  await tellServer(context, `unlink ${quote(name)} ${taken.join(' ')}`);
  await context.console.print(textOf(taken.map((key) => `${key} no longer plays as ${name}.`)));
}

export async function runErase(context: Context, typed: string, {yes}: {yes?: boolean}): Promise<void> {
  const {console} = context;
  const league = context.league();
  const {name} = valueOrFail(league.moderation.findErasable(typed));
  if (!yes) {
    await console.print(
      `Erasing removes ${name}'s names, keys and settings from ${printable(league.folder)}, and cannot be undone.\n` +
        `Their ${count(league.games.count({player: name}), 'game')} will stay, under "Former player" and a number.\n`,
    );
    if (!(await confirm(console, `Erase ${name}? (Y/N): `, 'erase'))) return console.print('Nothing was changed.\n');
  }
  beforeLongWork(league);
  const {newName, foreignFiles, titles, oldFiles} = valueOrFail(league.moderation.erase(name));
  await tellServer(context, `erase ${quote(newName)}`);
  const listed = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? [heading, ...items.map((item) => `  ${printable(item)}`)] : [];
  await console.print(
    textOf([
      `Erased ${name}. Their games are now ${newName}'s.`,
      ...(oldFiles ? [`The files from before the upgrade, in ${printable(oldFiles)}, have been removed.`] : []),
      ...listed("These files are not the league's own, and may still hold the name or be called by it:", foreignFiles),
      ...listed('These titles have the same word in them, and are kept:', titles),
    ]),
  );
}

interface CardOptions extends FormatOptions {
  readonly file?: string;
  readonly html?: boolean;
}

/** The most passcodes that one command issues. Each takes about 50 ms to hash. */
const MOST_AT_ONCE = 1000;
const LARGEST_LIST = 1_000_000;

const COLUMNS: readonly Column<Card>[] = [
  {heading: 'Name', cell: ({name}) => name},
  {heading: 'Login', cell: ({login}) => login},
  {heading: 'Passcode', cell: ({passcode}) => passcode},
];

export async function readNameFile({console}: Context, file: string): Promise<string[]> {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new Failure(`Save ${printable(file)} as "CSV UTF-8" first.`);
  const tooLarge = 'That file is too large to be a list of names.';
  const names = readClassList(await readTextFile(file, console.input, {largest: LARGEST_LIST, tooLarge}));
  if (names.length === 0) throw new Failure(`There are no names in ${printable(file)}.`);
  return names.map(fromText);
}

/** `players add` for new people, and `players passcode` for known ones. */
export async function runIssue(
  context: Context,
  recipients: Recipients,
  given: readonly string[],
  options: CardOptions,
): Promise<void> {
  const {file, json, html, csv} = options;
  if (csv || (json && html)) throw new UsageFailure('Use --json or --html.');
  if (given.length === 0 && file === undefined) throw new UsageFailure('Give some names, or --file FILE.');
  const typed = [...given, ...(file === undefined ? [] : await readNameFile(context, file))];
  if (typed.length > MOST_AT_ONCE)
    throw new Failure(`That is ${typed.length} names. Give ${MOST_AT_ONCE} at most at a time.`);

  const {passcodes} = context.league();
  const people = await Promise.all(
    valueOrFail(passcodes.check(typed, recipients)).map(async (name) => {
      const passcode = newPasscode();
      return {name, passcode, hash: await hashPasscode(passcode)};
    }),
  );
  const logins = valueOrFail(passcodes.issue(people, recipients));
  const cards = people.map(({name, passcode}, at) => ({name, login: logins[at] ?? '', passcode}));

  const {console} = context;
  const done =
    recipients === 'new' ? `Added ${count(cards.length, 'player')}.` : `Made ${count(cards.length, 'new passcode')}.`;
  if (json) await console.print([...jsonArray(cards)].join(''));
  else if (html) {
    await console.print(cardsPage(cards));
    if (console.showsProgress) console.printError(`${done}\n`);
  } else
    await console.print(textOf([...tableLines(COLUMNS, cards), '', `${done} Passcodes are shown only this once.`]));
  await tellServer(context, `${recipients === 'new' ? 'add' : 'passcode'} ${count(cards.length, 'player')}`);
}
