import {parsePlayer} from '../../core/players/players.ts';
import {UsageFailure, valueOrFail} from '../../core/result.ts';
import type {League, Season, TableView} from '../../league/league.ts';
import {findSeason} from '../../league/standings/seasons.ts';
import {type FormatOptions, formatFrom} from '../../reports/formats.ts';
import {printHistory} from '../../reports/league/history.ts';
import {tableText} from '../../reports/league/table.ts';
import type {Context} from '../program.ts';

interface Options extends FormatOptions, Pick<TableView, 'order' | 'bots'> {
  readonly season?: string;
  readonly html?: boolean;
  readonly player?: string;
  readonly limit?: number;
}

const SCREENFUL = 20;

const seasonNamed = (league: League, name: string | undefined): Season | undefined =>
  name === undefined ? undefined : valueOrFail(findSeason(league.standings.seasons(), name));

export async function runLeague({league}: Context, game: string | undefined, options: Options): Promise<string> {
  const {order, html, bots} = options;
  if (order === 'rating' && game === undefined && !html) {
    throw new UsageFailure('The overall table has no ratings. Name a game, as in: league connect4 --order rating');
  }
  const view = {season: seasonNamed(league(), options.season), order, bots};
  if (html) return (await import('../../reports/page/league.ts')).leaguePage(league(), game, view);
  return tableText(league(), game, formatFrom(options), view);
}

/** Takes a name or a level such as `computer:hard`. Only the host may give a login, since logins are not public. */
function playerMeant({league, lobby}: Context, typed: string): string {
  const parsed = parsePlayer(typed);
  const name = parsed.ok ? parsed.value.name : typed;
  const isRemote = lobby !== undefined;
  return isRemote || league().players.knownName(name) ? name : league().passcodes.nameMeant(name);
}

export async function runHistory(context: Context, game: string | undefined, options: Options): Promise<void> {
  const {console, league} = context;
  const format = formatFrom(options);
  const player = options.player && playerMeant(context, options.player);
  const limit = options.limit ?? (format === 'text' ? SCREENFUL : undefined);
  await printHistory(console, league(), {game, player, season: seasonNamed(league(), options.season), limit, format});
}
