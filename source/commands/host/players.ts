import {readYesOrNo} from '../../core/input/answers.ts';
import {checkName, isBotName, levelNamed, sameName, unlabelled} from '../../core/players/players.ts';
import {Failure, onError, UsageFailure, valueOrFail} from '../../core/result.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count, printable, quote, textOf} from '../../core/text/text.ts';
import type {Recipients} from '../../league/players/passcodes.ts';
import {fingerprintOfKeyFile, LARGEST_KEY_FILE, TOO_LARGE} from '../../league/players/public-key.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';
import {Dialogue, Leaving} from '../../plain/dialogue.ts';
import {type FormatOptions, formatFrom, fromText, jsonArray} from '../../reports/formats.ts';
import {type Card, cardsPage} from '../../reports/page/cards.ts';
import {askServer} from '../../server/control/requests.ts';
import {hashPasscode, newPasscode} from '../../server/identity/passcode.ts';
import type {Context} from '../program.ts';
import {beforeLongWork, checkMessage, tellServer} from './server.ts';

export async function runPlayers({league}: Context, options: FormatOptions & {progress?: boolean}): Promise<string> {
  const format = formatFrom(options);
  if (options.progress) return (await import('./progress.ts')).progressReport(league(), format);
  if (format !== 'text') throw new UsageFailure(`--${format} needs --progress.`);
  const members = league().players.members();
  if (members.length === 0) return 'Nobody has played yet.\n';
  // A player's second and later keys have a line each. A column that is empty for everyone is left out.
  const rows = members.flatMap(({name, played, login = '', isBanned, keys: [first = '', ...others]}) => [
    [name, String(played), login, isBanned ? 'banned' : '', first],
    ...others.map((key) => ['', '', '', '', key]),
  ]);
  const columns = ['Player', 'Played', 'Login', 'Status', 'SSH keys']
    .map((heading, at) => ({heading, right: heading === 'Played', cell: (row: string[]) => row[at] ?? ''}))
    .filter(({cell}) => rows.some(cell));
  return textOf(tableLines(columns, rows));
}

type Consent = {readonly yes?: boolean};

const UNCHANGED = 'Nothing was changed.\n';

async function confirm({console}: Context, warning: string[], question: string, verb: string): Promise<boolean> {
  await console.print(textOf(warning));
  const unanswered = (): never => {
    throw new Failure(`There was no answer, so nothing was changed. Add --yes to ${verb} without being asked.`);
  };
  return new Dialogue(console).askFor(`${question} (Y/N): `, readYesOrNo).catch(onError(Leaving, unanswered));
}

export async function runRename(context: Context, typed: string, wanted: string, {yes}: Consent): Promise<string> {
  valueOrFail(checkName(unlabelled(wanted)), UsageFailure);
  const league = context.league();
  const old = league.passcodes.nameMeant(typed);
  const [from, into] = [league.players.knownName(old), league.players.knownName(wanted)];
  const merging = from && into && from !== into && !levelNamed(from) && isBotName(from) === isBotName(into);
  const warning = [
    `${into} is already a player. Merging gives them all of ${from}'s games and keys, and cannot be undone.`,
    'Games between the two become practice.',
  ];
  if (merging && !yes && !(await confirm(context, warning, `Merge ${from} into ${into}?`, 'merge'))) return UNCHANGED;
  beforeLongWork(league);
  const name = valueOrFail(league.rename(old, wanted));
  return merging ? `Merged ${from} into ${name}.\n` : `Renamed ${from} to ${name}.\n`;
}

export async function runLink(context: Context, typed: string, key: string): Promise<string> {
  const fingerprint = await fingerprintFrom(context, key);
  const league = context.league();
  const before = league.nameForKey(fingerprint);
  const name = valueOrFail(league.linkKey(typed, fingerprint));
  const moved = before === undefined || before === name ? '' : `, and no longer as ${before}`;
  return `${fingerprint} ${before === name ? 'already' : 'now'} plays as ${name}${moved}.\n`;
}

async function fingerprintFrom({console}: Context, given: string): Promise<string> {
  if (/^SHA256:[A-Za-z\d+/]{43}$/.test(given.trim())) return given.trim();
  if (/^\s*SHA256:/i.test(given)) throw new UsageFailure('A fingerprint is SHA256: and 43 characters. Copy all of it.');
  const limits = {largest: LARGEST_KEY_FILE, tooLarge: TOO_LARGE.reason, isLossy: true};
  return valueOrFail(fingerprintOfKeyFile(await readTextFile(given, limits, console.input)));
}

const reasonFrom = ({reason}: {reason?: string}): string | undefined =>
  reason === undefined ? undefined : checkMessage(reason, 'A reason');

export async function runKick({league}: Context, typed: string, options: {reason?: string}): Promise<string> {
  const reason = reasonFrom(options);
  const status = await askServer(league(), 'status');
  // The league may not know a guest's name, so the players who are online are searched too.
  const name =
    league().players.knownName(league().passcodes.nameMeant(typed)) ??
    status?.online.find((each) => sameName(each, typed));
  if (name === undefined) throw new Failure(`There is no player called ${quote(typed)}.`);
  const ended = await askServer(league(), 'kick', name, reason);
  if (ended === undefined) return `No server is running, so ${name} is not connected.\n`;
  return ended > 0 ? `Kicked ${name} (${count(ended, 'connection')}).\n` : `${name} is not connected.\n`;
}

export async function runBan(context: Context, typed: string, options: {reason?: string}): Promise<string> {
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
  return `Banned ${name}. ${effect} until you unban them.\n`;
}

export async function runUnban(context: Context, typed: string): Promise<string> {
  const name = valueOrFail(context.league().moderation.unban(typed));
  await tellServer(context, `unban ${quote(name)}`);
  return `${name} is no longer banned.\n`;
}

export async function runUnlink(context: Context, typed: string, fingerprint?: string): Promise<string> {
  const league = context.league();
  const name = league.passcodes.nameMeant(typed);
  const taken = valueOrFail(league.moderation.unlink(name, fingerprint));
  await tellServer(context, `unlink ${quote(name)} ${taken.join(' ')}`);
  return textOf(taken.map((key) => `${key} no longer plays as ${name}.`));
}

export async function runErase(context: Context, typed: string, {yes}: Consent): Promise<string> {
  const league = context.league();
  const {name} = valueOrFail(league.moderation.findErasable(typed));
  const warning = [
    `Erasing removes ${name}'s names, keys and settings from ${printable(league.folder)}, and cannot be undone.`,
    `Their ${count(league.games.count({player: name}), 'game')} will stay, under "Former player" and a number.`,
  ];
  if (!yes && !(await confirm(context, warning, `Erase ${name}?`, 'erase'))) return UNCHANGED;
  beforeLongWork(league);
  const {newName, foreignFiles, titles, oldFiles} = valueOrFail(league.moderation.erase(name));
  await tellServer(context, `erase ${quote(newName)}`);
  const listed = (heading: string, items: readonly string[]): string[] =>
    items.length > 0 ? [heading, ...items.map((item) => `  ${printable(item)}`)] : [];
  return textOf([
    `Erased ${name}. Their games are now ${newName}'s.`,
    ...(oldFiles ? [`The files from before the upgrade, in ${printable(oldFiles)}, have been removed.`] : []),
    ...listed("These files are not the league's own, and may still hold the name or be called by it:", foreignFiles),
    ...listed('These titles have the same word in them, and are kept:', titles),
  ]);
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
  const {readClassList} = await import('../../league/transfer/csv-file.ts');
  const names = readClassList(await readTextFile(file, {largest: LARGEST_LIST, tooLarge}, console.input));
  if (names.length === 0) throw new Failure(`There are no names in ${printable(file)}.`);
  return names.map(fromText);
}

/** `players add` for new people, and `players passcode` for known ones. */
export async function runIssue(
  context: Context,
  recipients: Recipients,
  given: readonly string[],
  {file, json, html, csv}: FormatOptions & {file?: string; html?: boolean},
): Promise<void> {
  if (csv || (json && html)) throw new UsageFailure('Use --json or --html, and only one of them.');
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
