import {Failure, UsageFailure, valueOrFail} from '../../core/failure.ts';
import {readYesOrNo} from '../../core/input/answers.ts';
import type {Console} from '../../core/input/console.ts';
import {checkName, isBotName, sameName, unlabelled} from '../../core/players/players.ts';
import {tableLines} from '../../core/text/table.ts';
import {textOf} from '../../core/text/text.ts';
import type {Registered} from '../../league/league.ts';
import {fingerprintOfKeyFile, LARGEST_KEY_FILE, TOO_LARGE} from '../../league/players/public-key.ts';
import {readTextFile} from '../../league/transfer/text-file.ts';
import {Dialogue, Leaving} from '../../plain/dialogue.ts';
import {type FormatOptions, formatFrom} from '../../reports/formats.ts';
import type {Context} from '../context.ts';
import {beforeLongWork} from '../host/server.ts';

export async function runPlayers(
  {console, league}: Context,
  options: FormatOptions & {progress?: boolean},
): Promise<void> {
  const format = formatFrom(options);
  if (options.progress)
    return console.print(await (await import('../host/progress.ts')).progressReport(league(), format));
  if (format !== 'text') throw new UsageFailure(`--${format} needs --progress.`);
  await console.print(playersReport(league().players.members()));
}

export async function runRename(
  context: Context,
  typed: string,
  wanted: string,
  {yes}: {yes?: boolean},
): Promise<void> {
  const {console} = context;
  valueOrFail(checkName(unlabelled(wanted)), UsageFailure);
  const league = context.league();
  const old = league.passcodes.nameMeant(typed);
  const [from, into] = [league.players.knownName(old), league.players.knownName(wanted)];
  const merging =
    from !== undefined &&
    into !== undefined &&
    !sameName(from, into) &&
    checkName(unlabelled(from)).ok &&
    isBotName(from) === isBotName(into);
  if (merging && !yes) {
    await console.print(
      `${into} is already a player. Merging gives them all of ${from}'s games and keys, and cannot be undone.\n` +
        'Games between the two become practice.\n',
    );
    if (!(await confirm(console, `Merge ${from} into ${into}? (Y/N): `, 'merge')))
      return console.print('Nothing was changed.\n');
  }
  beforeLongWork(league);
  const name = valueOrFail(league.rename(old, wanted));
  await console.print(merging ? `Merged ${from} into ${name}.\n` : `Renamed ${from} to ${name}.\n`);
}

export async function runLink(context: Context, typed: string, key: string): Promise<void> {
  const fingerprint = await fingerprintFrom(key, context.console);
  const league = context.league();
  const before = league.nameForKey(fingerprint);
  const name = valueOrFail(league.linkKey(typed, fingerprint));
  const moved = before === undefined || before === name ? '' : `, and no longer as ${before}`;
  await context.console.print(`${fingerprint} ${before === name ? 'already' : 'now'} plays as ${name}${moved}.\n`);
}

export async function confirm(console: Console, question: string, verb: string): Promise<boolean> {
  try {
    return await new Dialogue(console).askFor(question, readYesOrNo);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    throw new Failure(`There was no answer, so nothing was changed. Add --yes to ${verb} without being asked.`);
  }
}

async function fingerprintFrom(given: string, console: Console): Promise<string> {
  if (/^SHA256:[A-Za-z\d+/]{43}$/.test(given.trim())) return given.trim();
  if (/^\s*SHA256:/i.test(given)) throw new UsageFailure('A fingerprint is SHA256: and 43 characters. Copy all of it.');
  const limits = {largest: LARGEST_KEY_FILE, tooLarge: TOO_LARGE.reason, isLossy: true};
  return valueOrFail(fingerprintOfKeyFile(await readTextFile(given, console.input, limits)));
}

/** Leaves out a column that is empty for everyone. A player's second and later keys have a line each. */
function playersReport(members: readonly Registered[]): string {
  if (members.length === 0) return 'Nobody has played yet.\n';
  const rows = members.flatMap(({name, played, login = '', isBanned, keys: [first = '', ...others]}) => [
    [name, String(played), login, isBanned ? 'banned' : '', first],
    ...others.map((key) => ['', '', '', '', key]),
  ]);
  const columns = ['Player', 'Played', 'Login', 'Status', 'SSH keys']
    .map((heading, at) => ({heading, right: heading === 'Played', cell: (row: string[]) => row[at] ?? ''}))
    .filter(({cell}) => rows.some(cell));
  return textOf(tableLines(columns, rows));
}
