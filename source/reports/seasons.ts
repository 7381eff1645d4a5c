import {type Column, tableLines} from '../core/text/table.ts';
import {printable, textOf} from '../core/text/text.ts';
import type {League, Season, TableView} from '../league/league.ts';
import {ALL_TIME} from '../league/standings/seasons.ts';
import {dayOf} from './dates.ts';
import {jsonArray} from './format.ts';

export const seasonTitle = (season: Season): string => (season === ALL_TIME ? 'all seasons' : printable(season.name));

/** What a table's title adds to say which it is: "Spring", "by rating". Nothing for a league with no seasons. */
export function viewWords(league: League, {season, order}: TableView): string[] {
  const current = league.seasons().at(-1);
  return [...(current ? [seasonTitle(season ?? current)] : []), ...(order === 'rating' ? ['by rating'] : [])];
}

/** Null for the open end of the first season or the current one. */
const timeOrNull = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null);

interface Listed {
  readonly name: string;
  readonly startedAt: string | null;
  readonly endedAt: string | null;
  readonly games: number;
  readonly leader: string | null;
}

const COLUMNS: readonly Column<Listed>[] = [
  {heading: 'Season', cell: ({name}) => printable(name)},
  {heading: 'From', cell: ({startedAt}) => (startedAt ? dayOf(startedAt) : '')},
  {heading: 'To', cell: ({endedAt}) => (endedAt ? dayOf(endedAt) : 'now')},
  {heading: 'Games', cell: ({games}) => games, right: true},
  {heading: 'Top of the table', cell: ({leader}) => leader ?? ''},
];

export function seasonsText(league: League, json: boolean): string {
  const listed = league.seasons().map(
    (season): Listed => ({
      name: season.name,
      startedAt: timeOrNull(season.from),
      endedAt: timeOrNull(season.to),
      games: league.countGames({season}),
      leader: league.table(undefined, {season})[0]?.name ?? null,
    }),
  );
  if (json) return [...jsonArray(listed, (item) => item)].join('');
  if (listed.length === 0)
    return 'No season has been started, so the tables cover all time. To start one: tuckshop season start NAME\n';
  return textOf([...tableLines(COLUMNS, listed), '', 'To see one: tuckshop league --season NAME']);
}
