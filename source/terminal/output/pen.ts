import type {ColourDepth} from '../display.ts';
import {type Colour, channelsOf, DEFAULT_COLOUR, RGB, reduce, rgb} from './colours.ts';

/** The style that characters are drawn in. */
export interface Pen {
  foreground: Colour;
  background: Colour;
  /** Bit `n` is set by the style code `n`: 1 bold, 2 dim, 3 italic, 4 underline, 7 inverse, 9 struck through. */
  effects: number;
}

const EFFECT_CODES = [1, 2, 3, 4, 7, 9];
const BOLD_AND_DIM = (1 << 1) | (1 << 2);

/** Underline, inverse and strike-through. The others change nothing about a space, and nor does its foreground. */
export const SEEN_ON_A_SPACE = (1 << 4) | (1 << 7) | (1 << 9);

export const plainPen = (): Pen => ({foreground: DEFAULT_COLOUR, background: DEFAULT_COLOUR, effects: 0});

/** Changes the pen as the style sequence with these codes would. */
export function applyCodes(pen: Pen, codes: readonly number[], depth: ColourDepth): void {
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] ?? 0;
    if (code === 0) Object.assign(pen, plainPen());
    else if (EFFECT_CODES.includes(code)) pen.effects |= 1 << code;
    else if (code === 22) pen.effects &= ~BOLD_AND_DIM;
    else if (code > 22 && code < 30) pen.effects &= ~(1 << (code - 20));
    else if ((code >= 30 && code < 50) || (code >= 90 && code < 108)) {
      let colour = (code % 10) + (code >= 90 ? 8 : 0);
      if (code % 10 === 9) colour = DEFAULT_COLOUR;
      else if (code % 10 === 8 && codes[++at] === 5) colour = (codes[++at] ?? 0) & 255;
      else if (code % 10 === 8) colour = rgb(codes[++at] ?? 0, codes[++at] ?? 0, codes[++at] ?? 0);
      if (code < 40 || (code >= 90 && code < 100)) pen.foreground = reduce(colour, depth);
      else pen.background = reduce(colour, depth);
    }
  }
}

/** `base` is 30 for a foreground and 40 for a background. */
function colourCodes(colour: Colour, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (colour < 16) return `${colour < 8 ? base + colour : base + 52 + colour}`;
  return colour < RGB ? `${base + 8};5;${colour}` : `${base + 8};2;${channelsOf(colour).join(';')}`;
}

/** Each code comes with a semicolon in front. */
function codesBetween(from: Pen, to: Pen): string {
  let codes = '';
  let {effects} = from;
  // One code ends both bold and dim, so the one that stays has to be set again.
  if (effects & ~to.effects & BOLD_AND_DIM) {
    codes += ';22';
    effects &= ~BOLD_AND_DIM;
  }
  for (const code of EFFECT_CODES) {
    if ((effects ^ to.effects) & (1 << code)) codes += `;${to.effects & (1 << code) ? code : code + 20}`;
  }
  if (from.foreground !== to.foreground) codes += `;${colourCodes(to.foreground, 30)}`;
  if (from.background !== to.background) codes += `;${colourCodes(to.background, 40)}`;
  return codes;
}

const PLAIN = plainPen();

/** The shorter of changing what differs and starting afresh. An empty first code means a reset. */
export function penChange(from: Pen, to: Pen): string {
  const changed = codesBetween(from, to).slice(1);
  const afresh = codesBetween(PLAIN, to);
  return `\x1b[${afresh.length < changed.length ? afresh : changed}m`;
}
