import {memoize} from '../../core/memoize.ts';
import {clip, spaces, widthOf} from '../../core/text/text.ts';
import type {Colour} from '../look.tsx';

/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export type Style = Omit<Span, 'text'>;

export type Row = readonly (Span | string)[];

const textOf = (part: Span | string): string => (typeof part === 'string' ? part : part.text);

const BASIC_COLOURS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

/** The style codes for an Ink colour, or with none the terminal's own. `base` is 30 for foregrounds and 40 for backgrounds. */
function codesFor(colour: Colour, base: number): number | string {
  if (!colour) return base + 9;
  if (colour === 'gray') return base + 60;
  if (colour.startsWith('ansi256(')) return `${base + 8};5;${colour.slice('ansi256('.length, -1)}`;
  return base + BASIC_COLOURS.findIndex((name) => colour.startsWith(name)) + (colour.endsWith('Bright') ? 60 : 0);
}

const foreground = memoize((colour: Colour) => `\x1b[${codesFor(colour, 30)}m`);
const background = memoize((colour: Colour) => `\x1b[${codesFor(colour, 40)}m`);

function restyle(from: Style, to: Style): string {
  let sequences = '';
  if (from.colour !== to.colour) sequences += foreground(to.colour);
  if (from.background !== to.background) sequences += background(to.background);
  if (!from.bold !== !to.bold) sequences += to.bold ? '\x1b[1m' : '\x1b[22m';
  if (!from.inverse !== !to.inverse) sequences += to.inverse ? '\x1b[7m' : '\x1b[27m';
  return sequences;
}

const UNSTYLED: Style = {};

/** A row as text with escape sequences. Only changes of style are written, because Ink scans this text on every frame. */
export function paint(row: Row): string {
  let painted = '';
  let style = UNSTYLED;
  for (const part of row) {
    if (textOf(part) === '') continue;
    const next = typeof part === 'string' ? UNSTYLED : part;
    painted += restyle(style, next) + textOf(part);
    style = next;
  }
  return painted + restyle(style, UNSTYLED);
}

export const rowWidth = (row: Row): number => row.reduce((width, part) => width + widthOf(textOf(part)), 0);

/** Exactly `width` columns: clipped if longer, padded if shorter. */
export function fitRow(row: Row, width: number): Row {
  const fitted: (Span | string)[] = [];
  let left = width;
  for (const part of row) {
    const needed = widthOf(textOf(part));
    if (needed > left) {
      const text = clip(textOf(part), left);
      fitted.push(typeof part === 'string' ? text : {...part, text});
      left -= widthOf(text);
      break;
    }
    fitted.push(part);
    left -= needed;
  }
  fitted.push(spaces(left));
  return fitted;
}
