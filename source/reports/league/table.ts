import {type Column, tableLines} from '../../core/text/table.ts';
import {printable, textOf} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {League, Rating, RatingChange, Season, Standing, TableView} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {dayOf} from '../dates.ts';
import {asText, CSV_START, csvLine, jsonArray, type OutputFormat} from '../formats.ts';

/** The counts in a league table, in order, with a shorter heading and how soon each is dropped from a narrow table. */
export const COUNTS = [
  {key: 'played', heading: 'Played', short: 'P', optional: 2},
  {key: 'won', heading: 'Won', short: 'W', optional: 3},
  {key: 'drawn', heading: 'Drawn', short: 'D', optional: 3},
  {key: 'lost', heading: 'Lost', short: 'L', optional: 3},
  {key: 'points', heading: 'Points', short: 'Pts', optional: undefined},
] as const;

/** "1712", or "1712?" while the rating is provisional. */
export const ratingText = ({rating, provisional}: Rating): string => `${Math.round(rating)}${provisional ? '?' : ''}`;

/** "1662? (+162)". */
export function describeRatingChange({before, after}: RatingChange): string {
  const change = Math.round(after.rating) - Math.round(before.rating);
  return `${ratingText(after)} (${change < 0 ? '' : '+'}${change})`;
}

export const seasonTitle = (season: Season): string => (season === ALL_TIME ? 'all seasons' : printable(season.name));

/** The words that a table's title adds for its season and order, such as "Spring" and "by rating". */
export function viewWords(league: League, {season, order}: TableView): string[] {
  const current = league.standings.seasons().at(-1);
  return [...(current ? [seasonTitle(season ?? current)] : []), ...(order === 'rating' ? ['by rating'] : [])];
}

const toTenth = (number: number): number => Math.round(number * 10) / 10;

/** A row as JSON and CSV have it. */
function exported({rank, name, played, won, drawn, lost, points, rating}: Standing): Record<string, string | number> {
  const rated = rating && {rating: toTenth(rating.rating), deviation: toTenth(rating.deviation)};
  return {rank, name, played, won, drawn, lost, points, ...rated};
}

const COLUMNS: readonly Column<Standing>[] = [
  {heading: '#', cell: ({rank}) => rank, right: true},
  {heading: 'Player', cell: ({name}) => name},
  ...COUNTS.map(({key, heading}) => ({heading, cell: (standing: Standing) => standing[key], right: true})),
  // The space stands where a question mark would, so that the digits line up.
  {heading: 'Rating', cell: ({rating}) => (rating ? ratingText(rating).replace(/\d$/, '$& ') : ''), right: true},
  {heading: 'Form', cell: ({form}) => form},
];

export function tableText(league: League, game?: string, format: OutputFormat = 'text', view: TableView = {}): string {
  const table = league.standings.table(game, view);
  if (format === 'json') return [...jsonArray(table, exported)].join('');
  if (format === 'csv') {
    const headings = ['rank', 'name', ...COUNTS.map(({key}) => key), ...(game ? ['rating', 'deviation'] : [])];
    const rows = table.map((standing) => Object.values(exported({...standing, name: asText(standing.name)})));
    return CSV_START + [headings, ...rows].map(csvLine).join('');
  }
  const which = [game ? gameWithId(game).title : 'overall', ...viewWords(league, view)].join(', ');
  const [title, empty] = view.bots
    ? [`Bots' Table: ${which}`, 'No bot is in it yet. To enter one: tuckshop match --help']
    : [`League Table: ${which}`, 'Nobody is in it yet. Finish a game to start it.'];
  if (table.length === 0) return textOf([title, '', empty]);
  const columns = COLUMNS.filter(({heading}) => game || heading !== 'Rating');
  const provisional = table.some(({rating}) => rating?.provisional) ? ' A rating with ? is provisional.' : '';
  return textOf([title, '', ...tableLines(columns, table), '', `Form ends with the latest game.${provisional}`]);
}

/** Null for the open end of the first season or of the current season. */
const timeOrNull = (time: number): string | null => (Number.isFinite(time) ? new Date(time).toISOString() : null);

export function seasonsText(league: League, json: boolean): string {
  const listed = league.standings.seasons().map((season) => ({
    name: season.name,
    startedAt: timeOrNull(season.from),
    endedAt: timeOrNull(season.to),
    games: league.games.count({season}),
    leader: league.standings.table(undefined, {season})[0]?.name ?? null,
  }));
  if (json) return [...jsonArray(listed)].join('');
  if (listed.length === 0)
    return 'No season has been started, so the tables cover all time. To start one: tuckshop season start NAME\n';
  const columns: Column<(typeof listed)[number]>[] = [
    {heading: 'Season', cell: ({name}) => printable(name)},
    {heading: 'From', cell: ({startedAt}) => (startedAt ? dayOf(startedAt) : '')},
    {heading: 'To', cell: ({endedAt}) => (endedAt ? dayOf(endedAt) : 'now')},
    {heading: 'Games', cell: ({games}) => games, right: true},
    {heading: 'Top of the table', cell: ({leader}) => leader ?? ''},
  ];
  return textOf([...tableLines(columns, listed), '', 'To see one: tuckshop league --season NAME']);
}
