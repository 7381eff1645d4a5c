import {range} from '../../core/lists.ts';
import {padStart, spaces} from '../../core/text/text.ts';
import type {FinishedGame, Rating, Score} from '../../league/league.ts';
import {seatOf} from '../../play/finished.ts';
import type {Area, Look} from '../../ui/look.tsx';
import {bar, sample} from '../../ui/text/charts.ts';
import type {Row, Span} from '../../ui/text/spans.ts';
import type {Colour} from '../../ui/theme.ts';

export const faint = (text: string, {colours}: Look): Span => ({text, colour: colours.muted});

export const colourOfResult = (result: string, {colours}: Look): Colour =>
  result === 'W' ? colours.good : result === 'L' ? colours.bad : colours.muted;

export const resultIn = (game: FinishedGame, name: string): string =>
  game.winner === null ? 'D' : game.winner === game.players[seatOf(game, name)] ? 'W' : 'L';

export const formRow = (form: string, look: Look): Row =>
  [...form].map((result) => ({text: result, colour: colourOfResult(result, look)}));

/** Always ends in a question mark or a space, so that the digits of a column line up. */
export const ratingRow = (rating: Rating | undefined, look: Look): Row =>
  rating ? [String(Math.round(rating.rating)), faint(rating.provisional ? '?' : ' ', look)] : [];

/** Wins, draws and losses as shares of a bar. The three differ in pattern as well as colour. */
export function scoreBar({won, drawn, lost}: Score, width: number, look: Look): Row {
  const games = won + drawn + lost;
  const [wins, unbeaten] = [Math.round((width * won) / games), Math.round((width * (won + drawn)) / games)];
  const [win, draw, loss] = look.ascii ? '#=.' : look.monochrome ? '━┅─' : '━━─';
  const part = (result: string, symbol = '', length: number): Span => ({
    text: symbol.repeat(length),
    colour: colourOfResult(result, look),
  });
  return [part('W', win, wins), part('D', draw, unbeaten - wins), part('L', loss, width - unbeaten)];
}

/** One value for each column: a few games are joined by slopes, and many are thinned out. */
function across(values: readonly number[], columns: number): number[] {
  if (values.length >= columns) return sample(values, columns);
  return range(0, columns - 1).map((column) => {
    const place = (column * (values.length - 1)) / (columns - 1);
    const [before = 0, after = before] = values.slice(Math.floor(place));
    return before + (after - before) * (place % 1);
  });
}

const extentOf = (values: readonly number[]): [lowest: number, highest: number] => [
  values.reduce((lowest, value) => Math.min(lowest, value)),
  values.reduce((highest, value) => Math.max(highest, value)),
];

export const peakOf = (ratings: readonly number[]): number => extentOf(ratings.slice(1))[1];

/** The ratings as a filled curve, from the lowest at its foot to the highest at its top. */
export function curve(ratings: readonly number[], {columns, rows}: Area, look: Look): Row[] {
  const [lowest, highest] = extentOf(ratings);
  // The lowest still gets a sliver, so that the curve has no gaps.
  const floor = 1 / (rows * 8);
  const share = (rating: number): number => (highest === lowest ? 0.5 : (rating - lowest) / (highest - lowest));
  const bars = across(ratings, columns).map((rating) => bar(floor + (1 - floor) * share(rating), rows, look.ascii));
  return range(0, rows - 1).map((row) => bars.map((cells) => ({text: cells[row] ?? ' ', colour: look.colours.accent})));
}

const SCALE_WIDTH = 4;

/** The same, with a scale. */
export function ratingChart(ratings: readonly number[], area: Area, look: Look): Row[] {
  const [lowest, highest] = extentOf(ratings);
  const label = (row: number): string =>
    row === 0
      ? `${padStart(String(highest), SCALE_WIDTH)} ┤`
      : row === area.rows - 1
        ? `${padStart(String(lowest), SCALE_WIDTH)} ┤`
        : `${spaces(SCALE_WIDTH)} │`;
  return curve(ratings, {...area, columns: area.columns - SCALE_WIDTH - 2}, look).map((cells, row) => [
    faint(label(row), look),
    ...cells,
  ]);
}
