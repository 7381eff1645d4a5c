import {type Column, tableLines} from '../core/text/table.ts';
import {textOf} from '../core/text/text.ts';
import {gameWithId} from '../games/catalogue.ts';
import type {League, Rating, Standing, TableView} from '../league/league.ts';
import {asText, CSV_START, csvLine} from './csv.ts';
import {jsonArray, type OutputFormat} from './format.ts';
import {viewWords} from './seasons.ts';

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
