import {range} from '../../core/lists.ts';
import type {FinishedGame, WinDrawLoss} from '../../league/league.ts';
import {seatOf} from '../../play/finished.ts';
import type {Area, Colour, Look} from '../../ui/look.tsx';
import {bar} from '../../ui/text/charts.ts';
import type {Row, Span} from '../../ui/text/spans.ts';

export const faint = (text: string, {colours}: Look): Span => ({text, colour: colours.muted});

export const colourOfResult = (result: string, {colours}: Look): Colour =>
  result === 'W' ? colours.good : result === 'L' ? colours.bad : colours.muted;

export const resultIn = (game: FinishedGame, name: string): string =>
  game.winner === null ? 'D' : game.winner === game.players[seatOf(game, name)] ? 'W' : 'L';

export function whyUncounted(game: FinishedGame): string | undefined {
  if (game.void) return 'void';
  return game.rated ? undefined : 'practice';
}

export const formRow = (form: string, look: Look): Row =>
  [...form].map((result) => ({text: result, colour: colourOfResult(result, look)}));

/** Wins, draws and losses as shares of a bar. The three differ in pattern as well as colour. */
export function scoreBar({won, drawn, lost}: WinDrawLoss, width: number, look: Look): Row {
  const games = won + drawn + lost;
  const [wins, unbeaten] = [Math.round((width * won) / games), Math.round((width * (won + drawn)) / games)];
  const [win, draw, loss] = look.ascii ? '#=.' : look.monochrome ? '━┅─' : '━━─';
  const part = (result: string, symbol = '', length: number): Span => ({
    text: symbol.repeat(length),
    colour: colourOfResult(result, look),
  });
  return [part('W', win, wins), part('D', draw, unbeaten - wins), part('L', loss, width - unbeaten)];
}

/** One value for each column: interpolated if there are too few values, and sampled if there are too many. */
function across(values: readonly number[], columns: number): number[] {
  return range(0, columns - 1).map((column) => {
    const place = (column * (values.length - 1)) / Math.max(1, columns - 1);
    if (values.length >= columns) return values[Math.round(place)] ?? 0;
    const [before = 0, after = before] = values.slice(Math.floor(place));
    return before + (after - before) * (place % 1);
  });
}

const extentOf = (values: readonly number[]): [lowest: number, highest: number] => [
  values.reduce((lowest, value) => Math.min(lowest, value)),
  values.reduce((highest, value) => Math.max(highest, value)),
];

export const peakOf = (ratings: readonly number[]): number => extentOf(ratings.slice(1))[1];

/** The ratings as a filled curve, scaled so that the lowest is at the foot and the highest at the top. */
export function curve(ratings: readonly number[], {columns, rows}: Area, look: Look): Row[] {
  const [lowest, highest] = extentOf(ratings);
  // The lowest rating still gets a sliver, so that the curve has no gaps.
  const floor = 1 / (rows * 8);
  const share = (rating: number): number => (highest === lowest ? 0.5 : (rating - lowest) / (highest - lowest));
  const bars = across(ratings, columns).map((rating) => bar(floor + (1 - floor) * share(rating), rows, look.ascii));
  return range(0, rows - 1).map((row) => bars.map((cells) => ({text: cells[row] ?? ' ', colour: look.colours.accent})));
}

const SCALE_WIDTH = 4;

/** A `curve` with the highest and the lowest value marked on an axis. */
export function ratingChart(ratings: readonly number[], {columns, rows}: Area, look: Look): Row[] {
  const [lowest, highest] = extentOf(ratings);
  const marks = {[rows - 1]: lowest, 0: highest};
  return curve(ratings, {rows, columns: columns - SCALE_WIDTH - 2}, look).map((cells, row) => {
    const axis = row in marks ? `${marks[row]} ┤` : '│';
    return [faint(axis.padStart(SCALE_WIDTH + 2), look), ...cells];
  });
}
