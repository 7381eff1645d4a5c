import {type Column, tableLines} from '../../core/text/table.ts';
import {printable, textOf} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import type {League, Rating, RatingChange, Season, Standing, TableView} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {dayOf} from '../dates.ts';
import {asText, CSV_START, csvLine, jsonArray, type OutputFormat} from '../formats.ts';

/** "1712", or "1712?" while it is provisional. */
export const ratingText = ({rating, provisional}: Rating): string => `${Math.round(rating)}${provisional ? '?' : ''}`;

const toTenth = (number: number): number => Math.round(number * 10) / 10;

const fieldsOf = ({
  rank,
  name,
  played,
  won,
  drawn,
  lost,
  points,
  rating,
}: Standing): Record<string, string | number> => ({
  ...{rank, name, played, won, drawn, lost, points},
  ...(rating && {rating: toTenth(rating.rating), deviation: toTenth(rating.deviation)}),
});

/** One game's table, or the overall one, ready to print. */
export function tableText(
  league: League,
  game: string | undefined,
  format: OutputFormat = 'text',
  {bots = false, ...view}: TableView = {},
): string {
  const table = league.table(game, {...view, bots});
  if (format === 'json') return [...jsonArray(table, fieldsOf)].join('');
  return format === 'csv' ? asCsv(table, game) : asLines(table, game, bots, viewWords(league, view));
}

function asCsv(table: readonly Standing[], game: string | undefined): string {
  const headings = [
    'rank',
    'name',
    'played',
    'won',
    'drawn',
    'lost',
    'points',
    ...(game ? ['rating', 'deviation'] : []),
  ];
  const rows = table.map((standing) => Object.values(fieldsOf({...standing, name: asText(standing.name)})));
  return CSV_START + [headings, ...rows].map(csvLine).join('');
}

function asLines(
  table: readonly Standing[],
  game: string | undefined,
  bots: boolean,
  words: readonly string[],
): string {
  const title = `${bots ? "Bots'" : 'League'} Table: ${[game ? gameWithId(game).title : 'overall', ...words].join(', ')}`;
  if (table.length === 0 && bots)
    return textOf([title, '', 'No bot is in it yet. To enter one: tuckshop match --help']);
  if (table.length === 0) return textOf([title, '', 'Nobody is in it yet. Finish a game to start it.']);
  const rating: Column<Standing> = {
    heading: 'Rating',
    // The space stands where a question mark would, so that the digits line up.
    cell: ({rating}) => (rating ? ratingText(rating) + (rating.provisional ? '' : ' ') : ''),
    right: true,
  };
  const columns: Column<Standing>[] = [
    {heading: '#', cell: ({rank}) => rank, right: true},
    {heading: 'Player', cell: ({name}) => name},
    {heading: 'Played', cell: ({played}) => played, right: true},
    {heading: 'Won', cell: ({won}) => won, right: true},
    {heading: 'Drawn', cell: ({drawn}) => drawn, right: true},
    {heading: 'Lost', cell: ({lost}) => lost, right: true},
    {heading: 'Points', cell: ({points}) => points, right: true},
    ...(game ? [rating] : []),
    {heading: 'Form', cell: ({form}) => form},
  ];
  const provisional = table.some((standing) => standing.rating?.provisional) ? ' A rating with ? is provisional.' : '';
  return textOf([title, '', ...tableLines(columns, table), '', `Form ends with the latest game.${provisional}`]);
}

/** "1662? (+162)". */
export function describeRatingChange({before, after}: RatingChange): string {
  const change = Math.round(after.rating) - Math.round(before.rating);
  return `${ratingText(after)} (${change < 0 ? '' : '+'}${change})`;
}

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

const SEASON_COLUMNS: readonly Column<Listed>[] = [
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
  return textOf([...tableLines(SEASON_COLUMNS, listed), '', 'To see one: tuckshop league --season NAME']);
}
