import {UsageFailure, valueOrFail} from '../../core/failure.ts';
import type {League, Season, TableView} from '../../league/league.ts';
import {findSeason} from '../../league/standings/seasons.ts';
import {type FormatOptions, formatFrom} from '../../reports/format.ts';
import {tableText} from '../../reports/table.ts';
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
      ? (await import('../../reports/page/page.ts')).leaguePage(league, game, view)
      : tableText(league, game, formatFrom(options), view),
  );
}
