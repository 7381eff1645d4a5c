import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import {sum} from '../core/lists.ts';
import {clip, spaces, widthOf} from '../core/text.ts';
import type {Colour} from './theme.ts';

export interface Style {
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** A run of text in one style. */
export interface Span extends Style {
  readonly text: string;
}

export type Row = readonly (Span | string)[];

// Always full colour: each terminal's own adapter reduces it to what that terminal can show.
const chalk = new Chalk({level: 3});
const brushes = new Map<string, ChalkInstance>();

function tint(brush: ChalkInstance, colour: Colour, behind: boolean): ChalkInstance {
  if (!colour) return brush;
  const number = /^ansi256\((\d+)\)$/.exec(colour)?.[1];
  if (number) return behind ? brush.bgAnsi256(Number(number)) : brush.ansi256(Number(number));
  const name = behind ? `bg${colour.charAt(0).toUpperCase()}${colour.slice(1)}` : colour;
  return brush[name as ForegroundColorName];
}

function brushFor({colour, background, bold, inverse}: Style): ChalkInstance {
  const key = `${colour} ${background} ${bold} ${inverse}`;
  let brush = brushes.get(key);
  if (!brush) {
    brush = tint(tint(chalk, colour, false), background, true);
    if (bold) brush = brush.bold;
    if (inverse) brush = brush.inverse;
    brushes.set(key, brush);
  }
  return brush;
}

const textOf = (part: Span | string): string => (typeof part === 'string' ? part : part.text);

export const paint = (row: Row): string =>
  row.map((part) => (typeof part === 'string' ? part : brushFor(part)(part.text))).join('');

export const rowWidth = (row: Row): number => sum(row.map((part) => widthOf(textOf(part))));

/** Exactly `width` columns: clipped if longer, padded if shorter. */
export function fitRow(row: Row, width: number): Row {
  const fitted: (Span | string)[] = [];
  let left = width;
  for (const part of row) {
    const text = clip(textOf(part), left);
    fitted.push(typeof part === 'string' ? text : {...part, text});
    left -= widthOf(text);
    if (text !== textOf(part)) break;
  }
  return [...fitted, spaces(left)];
}

export const centreRow = (row: Row, width: number): Row => [spaces(Math.floor((width - rowWidth(row)) / 2)), ...row];

/** One row at each end of the line. The left one gives way if they do not both fit. */
export function spread(left: Row, right: Row, width: number): Row {
  const rightWidth = rowWidth(right);
  return rightWidth === 0 ? fitRow(left, width) : [...fitRow(left, width - rightWidth - 1), ' ', ...right];
}

/** Blocks of rows side by side, each as wide as its widest row. */
export function beside(blocks: readonly (readonly Row[])[], gap = 1): Row[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(rowWidth)));
  return Array.from({length: Math.max(...blocks.map((block) => block.length))}, (_, line) =>
    blocks.flatMap((block, index) => [index > 0 ? spaces(gap) : '', ...fitRow(block[line] ?? [], widths[index] ?? 0)]),
  );
}

/** Blank rows above a block, so that it sits in the middle of `height`. */
export const centreBlock = (rows: readonly Row[], height: number): Row[] => [
  ...Array.from({length: Math.max(0, Math.floor((height - rows.length) / 2))}, () => []),
  ...rows,
];

/** Joins neighbours of one colour, so that a long bar is a few spans and not one for each cell. */
export function mergeSpans(cells: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const cell of cells) {
    const last = merged.at(-1);
    if (last && brushFor(last) === brushFor(cell)) merged[merged.length - 1] = {...last, text: last.text + cell.text};
    else merged.push(cell);
  }
  return merged;
}
