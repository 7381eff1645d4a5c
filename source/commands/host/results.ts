import {parsePlayer} from '../../core/players/players.ts';
import {UsageFailure, valueOrFail} from '../../core/result.ts';
import {count, printable, quote, textOf} from '../../core/text/text.ts';
import type {Honour} from '../../league/league.ts';
import type {ManagedLeague} from '../../league/open.ts';
import {checkSeasonName} from '../../league/standings/seasons.ts';
import {headlineOf} from '../../reports/league/history.ts';
import {seasonsText} from '../../reports/league/table.ts';
import {findFinished} from '../arguments.ts';
import type {Context} from '../program.ts';
import {beforeLongWork, tellServer} from './server.ts';

interface VoidOptions {
  readonly player?: string;
  readonly undo?: boolean;
}

const MOST_GAMES_LISTED = 10;

function idsFrom(league: ManagedLeague, typed: readonly string[], player: string | undefined): string[] {
  if (typed.length > 0 === (player !== undefined))
    throw new UsageFailure('Give either the ids of games, or --player NAME.');
  if (player === undefined) return typed.map((id) => findFinished(league, id).id);
  const parsed = parsePlayer(player);
  return valueOrFail(league.moderation.gamesOf(league.passcodes.nameMeant(parsed.ok ? parsed.value.name : player)));
}

/** A line for each of `honours` that is not among `others`. */
function honourLines(what: string, honours: readonly Honour[], others: readonly Honour[]): string[] {
  const lineFor = ({winner, title}: Honour): string => `${winner}, ${printable(title)}`;
  const isInOthers = (honour: Honour): boolean =>
    others.some((other) => lineFor(other) === lineFor(honour) && other.wonAt === honour.wonAt);
  return honours.filter((honour) => !isInOthers(honour)).map((honour) => `${what}: ${lineFor(honour)}`);
}

export async function runVoid(context: Context, typed: string[], {player, undo}: VoidOptions): Promise<string> {
  const league = context.league();
  const ids = idsFrom(league, typed, player);
  const before = league.honours.all();
  beforeLongWork(league);
  const changed = valueOrFail(league.moderation.setVoid(ids, !undo));
  if (changed.length === 0) {
    const why = ids.length === 0 ? 'There are no such games' : undo ? 'No such game is void' : 'That is void already';
    return `${why}, so nothing was changed.\n`;
  }
  const games = count(changed.length, 'game');
  const whose = player === undefined ? changed.join(' ') : `of ${quote(player)}`;
  await tellServer(context, `void${undo ? ' undone' : ''} ${games} ${whose}`);
  const listed = changed.length > MOST_GAMES_LISTED ? [] : changed.map((id) => findFinished(league, id));
  const after = league.honours.all();
  return textOf([
    undo ? `Restored ${games}.` : `Voided ${games}. To restore ${changed.length === 1 ? 'it' : 'them'}, add --undo.`,
    ...listed.map((game) => `  ${game.id}  ${headlineOf(game).join(' ')}`),
    ...honourLines('Honour taken away', before, after),
    ...honourLines('Honour given', after, before),
  ]);
}

export async function runSeasonStart(context: Context, words: string[]): Promise<string> {
  const typed = words.join(' ');
  valueOrFail(checkSeasonName(typed), UsageFailure);
  const league = context.league();
  const before = league.honours.all();
  const {name} = valueOrFail(league.startSeason(typed));
  await tellServer(context, `season ${quote(name)}`);
  return textOf([
    `${name} has started. Points begin again from 0, and ratings carry on.`,
    ...honourLines('Honour given', league.honours.all(), before),
  ]);
}

export async function runSeasonRename(context: Context, oldName: string, newName: string): Promise<string> {
  valueOrFail(checkSeasonName(newName), UsageFailure);
  const [from, to] = valueOrFail(context.league().renameSeason(oldName, newName));
  await tellServer(context, `season ${quote(from)} renamed ${quote(to)}`);
  return `Renamed ${from} to ${to}.\n`;
}

export const runSeasonList = ({league}: Context, {json = false}: {json?: boolean}): string =>
  seasonsText(league(), json);
