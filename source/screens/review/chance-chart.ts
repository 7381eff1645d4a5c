import {clamp, range} from '../../core/lists.ts';
import {spaces} from '../../core/text/text.ts';
import type {Look} from '../../ui/look.tsx';
import type {Row, Span} from '../../ui/text/spans.ts';

/** The first seat's chance at each step. Undefined where it is not known. */
export type Chances = readonly (number | undefined)[];

/** Which step each column shows. Short games are stretched and long ones thinned to fill the width. */
const stepsAcross = ({length}: Chances, columns: number): number[] =>
  range(0, columns - 1).map((column) => Math.min(length - 1, Math.floor(((column + 0.5) * length) / columns)));

function markerRow(chances: Chances, at: number, columns: number, {colours}: Look): Row {
  const column = Math.floor(((at + 0.5) * columns) / chances.length);
  return at < 0 ? [] : [spaces(column), {text: '▲', colour: colours.accent}];
}

/** Who was winning: bars rise from the middle line for the first seat and hang from it for the second. */
export function chanceChart(chances: Chances, at: number, columns: number, half: number, look: Look): Row[] {
  const {colours, ascii} = look;
  const shown = stepsAcross(chances, columns).map((step) => chances[step]);
  const cell = (chance: number | undefined, seat: 0 | 1, distance: number): Span => {
    const lead = ((chance ?? 0.5) - 0.5) * (seat === 0 ? 2 : -2);
    const halves = clamp(Math.round(lead * half * 2) - distance * 2, 0, 2);
    const blocks = ascii ? ' .#' : seat === 0 ? ' ▄█' : ' ▀█';
    return {text: blocks.charAt(halves), colour: colours.seats[seat]};
  };
  const side = (seat: 0 | 1): Row[] =>
    range(0, half - 1).map((distance) => shown.map((chance) => cell(chance, seat, distance)));
  const middle = shown.map((chance) => (chance === undefined ? '·' : '─')).join('');
  return [
    ...side(0).reverse(),
    [{text: middle, colour: colours.muted}],
    ...side(1),
    markerRow(chances, at, columns, look),
  ];
}
