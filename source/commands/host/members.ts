import {Failure, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {type Column, tableLines} from '../../core/text/table.ts';
import {count, printable, textOf} from '../../core/text/text.ts';
import type {Recipients} from '../../league/players/passcodes.ts';
import {readClassList} from '../../league/transfer/csv-file.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';
import {type FormatOptions, fromText, jsonArray} from '../../reports/formats.ts';
import {type Card, cardsPage} from '../../reports/page/cards.ts';
import {hashPasscode, newPasscode} from '../../server/identity/passcode.ts';
import type {Context} from '../context.ts';
import {tellServer} from './server.ts';

interface CardOptions extends FormatOptions {
  readonly file?: string;
  readonly html?: boolean;
}

/** Each takes about 50 ms to hash. */
const MOST_AT_ONCE = 1000;
const LARGEST_LIST = 1_000_000;

const COLUMNS: readonly Column<Card>[] = [
  {heading: 'Name', cell: ({name}) => name},
  {heading: 'Login', cell: ({login}) => login},
  {heading: 'Passcode', cell: ({passcode}) => passcode},
];

export async function namesIn({console}: Context, file: string): Promise<string[]> {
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
  const typed = [...given, ...(file === undefined ? [] : await namesIn(context, file))];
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
  if (json) await console.print([...jsonArray(cards, (card) => card)].join(''));
  else if (html) {
    await console.print(cardsPage(cards));
    if (console.showsProgress) console.printError(`${done}\n`);
  } else
    await console.print(textOf([...tableLines(COLUMNS, cards), '', `${done} Passcodes are shown only this once.`]));
  await tellServer(context, `${recipients === 'new' ? 'add' : 'passcode'} ${count(cards.length, 'player')}`);
}
