import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import {parsePlayer} from '../../core/players/players.ts';
import type {League, Season, TableView} from '../../league/league.ts';
import {findSeason} from '../../league/standings/seasons.ts';
import {type FormatOptions, formatFrom} from '../../reports/formats.ts';
import {printHistory} from '../../reports/league/history.ts';
import {tableText} from '../../reports/league/table.ts';
import type {Context} from '../context.ts';

interface LeagueOptions extends FormatOptions, Pick<TableView, 'order'> {
  readonly season?: string;
  readonly html?: boolean;
  readonly bots?: boolean;
}

export const seasonNamed = (league: League, name: string | undefined): Season | undefined =>
  name === undefined ? undefined : valueOrFail(findSeason(league.seasons(), name));

export async function runLeague(context: Context, game: string | undefined, options: LeagueOptions): Promise<void> {
  const {order, html, bots} = options;
  if (order === 'rating' && game === undefined && !html) {
    throw new UsageFailure('The overall table has no ratings. Name a game, as in: league connect4 --order rating');
  }
  const league = context.league();
  const view = {season: seasonNamed(league, options.season), order, bots};
  await context.console.print(
    html
      ? (await import('../../reports/page/league.ts')).leaguePage(league, game, view)
      : tableText(league, game, formatFrom(options), view),
  );
}

interface HistoryOptions extends FormatOptions {
  readonly player?: string;
  readonly limit?: number;
  readonly season?: string;
}

const SCREENFUL = 20;

export async function runHistory(context: Context, game: string | undefined, options: HistoryOptions): Promise<void> {
  const format = formatFrom(options);
  const player = options.player === undefined ? undefined : storedName(options.player);
  const limit = options.limit ?? (format === 'text' ? SCREENFUL : undefined);
  const season = seasonNamed(context.league(), options.season);
  await printHistory(context.console, context.league(), {game, player, season, limit, format});
}

/** `computer:hard` finds that level's games, just as it seats that level. */
function storedName(typed: string): string {
  const player = parsePlayer(typed);
  return player.ok ? player.value.name : typed;
}
