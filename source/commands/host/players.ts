import {Failure, valueOrFail} from '../../core/failure.ts';
import {sameName} from '../../core/players/players.ts';
import {count, printable, quote, textOf} from '../../core/text/text.ts';
import {askServer} from '../../server/control/requests.ts';
import type {Context} from '../context.ts';
import {confirm} from '../league/players.ts';
import {beforeLongWork, checkMessage, tellServer} from './server.ts';

const reasonFrom = ({reason}: {reason?: string}): string | undefined =>
  reason === undefined ? undefined : checkMessage(reason, 'A reason');

export async function runKick({console, league}: Context, typed: string, options: {reason?: string}): Promise<void> {
  const reason = reasonFrom(options);
  const status = await askServer(league(), 'status');
  // A guest is known only to the server.
  const name =
    league().knownName(league().passcodes.nameMeant(typed)) ?? status?.online.find((each) => sameName(each, typed));
  if (name === undefined) throw new Failure(`There is no player called ${quote(typed)}.`);
  const ended = await askServer(league(), 'kick', name, reason);
  if (ended === undefined) return console.print(`No server is running, so ${name} is not connected.\n`);
  await console.print(ended > 0 ? `Kicked ${name} (${count(ended, 'connection')}).\n` : `${name} is not connected.\n`);
}

export async function runBan(context: Context, typed: string, options: {reason?: string}): Promise<void> {
  const reason = reasonFrom(options);
  const league = context.league();
  const name = valueOrFail(league.moderation.ban(league.passcodes.nameMeant(typed), reason));
  const keys = league.members().find((member) => member.name === name)?.keys.length ?? 0;
  await tellServer(context, `ban ${quote(name)}`);
  const refused = [
    ...(league.passcodes.logins().has(name) ? ['passcode'] : []),
    ...(keys > 0 ? [keys === 1 ? 'key' : `${keys} keys`] : []),
  ];
  const effect =
    refused.length > 0
      ? `Their ${refused.join(' and ')} ${refused.length > 1 || keys > 1 ? 'are' : 'is'} refused`
      : 'They have no key now, and any that is linked to them is refused';
  await context.console.print(`Banned ${name}. ${effect} until you unban them.\n`);
}

export async function runUnban(context: Context, typed: string): Promise<void> {
  const league = context.league();
  const name = valueOrFail(league.moderation.unban(league.passcodes.nameMeant(typed)));
  await tellServer(context, `unban ${quote(name)}`);
  await context.console.print(`${name} is no longer banned.\n`);
}

export async function runUnlink(context: Context, typed: string, fingerprint?: string): Promise<void> {
  const league = context.league();
  const taken = valueOrFail(league.moderation.unlink(typed, fingerprint));
  const name = league.knownName(typed) ?? typed;
  await tellServer(context, `unlink ${quote(name)} ${taken.join(' ')}`);
  await context.console.print(textOf(taken.map((key) => `${key} no longer plays as ${name}.`)));
}

export async function runErase(context: Context, typed: string, {yes}: {yes?: boolean}): Promise<void> {
  const {console} = context;
  const league = context.league();
  const name = valueOrFail(league.moderation.findErasable(typed));
  if (!yes) {
    await console.print(
      `Erasing removes ${name}'s names, keys and settings from ${printable(league.folder)}, and cannot be undone.\n` +
        `Their ${count(league.countGames({player: name}), 'game')} will stay, under "Former player" and a number.\n`,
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
