import type {ColourDepth} from '../terminal.ts';
import {type ColourCode, channelsOf, DEFAULT_COLOUR, RGB, reduce, rgb} from './colours.ts';

const EFFECT_CODES = [1, 2, 3, 4, 7, 9];
const BOLD_AND_DIM = (1 << 1) | (1 << 2);

/** Underline, inverse and strike-through. The other effects change nothing about a space, and nor does its foreground. */
export const SEEN_ON_A_SPACE = (1 << 4) | (1 << 7) | (1 << 9);

/** The style that characters are drawn in. There is one object for each style, so pens compare with `===`. */
export interface Pen {
  readonly foreground: ColourCode;
  readonly background: ColourCode;
  /** Bit `n` is set by the style code `n`: 1 bold, 2 dim, 3 italic, 4 underline, 7 inverse, 9 struck through. */
  readonly effects: number;
  /** Caches for `restyled` and `penChange`. */
  readonly restyles: Map<string, Pen>;
  readonly changes: Map<Pen, string>;
}

/** Styles come from our themes and never from a player, so there are only a few hundred. */
const pens = new Map<string, Pen>();

export function penOf(foreground: ColourCode, background: ColourCode, effects: number): Pen {
  const key = `${foreground} ${background} ${effects}`;
  const pen = pens.get(key) ?? {foreground, background, effects, restyles: new Map(), changes: new Map()};
  pens.set(key, pen);
  return pen;
}

export const PLAIN_PEN = penOf(DEFAULT_COLOUR, DEFAULT_COLOUR, 0);

/** The pen after a style sequence whose codes are `codes`, such as "1;31". */
export function restyled(pen: Pen, codes: string, depth: ColourDepth): Pen {
  const key = depth + codes;
  let next = pen.restyles.get(key);
  if (!next) {
    next = withCodes(pen, codes.split(/[:;]/).map(Number), depth);
    pen.restyles.set(key, next);
  }
  return next;
}

function withCodes(pen: Pen, codes: readonly number[], depth: ColourDepth): Pen {
  let {foreground, background, effects} = pen;
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] ?? 0;
    if (code === 0) ({foreground, background, effects} = PLAIN_PEN);
    else if (EFFECT_CODES.includes(code)) effects |= 1 << code;
    else if (code === 22) effects &= ~BOLD_AND_DIM;
    else if (code > 22 && code < 30) effects &= ~(1 << (code - 20));
    else if ((code >= 30 && code < 50) || (code >= 90 && code < 108)) {
      let colour = (code % 10) + (code >= 90 ? 8 : 0);
      if (code % 10 === 9) colour = DEFAULT_COLOUR;
      else if (code % 10 === 8 && codes[++at] === 5) colour = (codes[++at] ?? 0) & 255;
      else if (code % 10 === 8) colour = rgb(codes[++at] ?? 0, codes[++at] ?? 0, codes[++at] ?? 0);
      if (code < 40 || (code >= 90 && code < 100)) foreground = reduce(colour, depth);
      else background = reduce(colour, depth);
    }
  }
  return penOf(foreground, background, effects);
}

/** `base` is 30 for a foreground and 40 for a background. */
function colourCodes(colour: ColourCode, base: number): string {
  if (colour === DEFAULT_COLOUR) return `${base + 9}`;
  if (colour < 16) return `${colour < 8 ? base + colour : base + 52 + colour}`;
  return colour < RGB ? `${base + 8};5;${colour}` : `${base + 8};2;${channelsOf(colour).join(';')}`;
}

/** The style codes that turn one pen into another, each with a semicolon in front. */
function codesBetween(from: Pen, to: Pen): string {
  let codes = '';
  let {effects} = from;
  // One code ends both bold and dim, so whichever of the two stays has to be set again.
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

/** The shortest sequence from one style to another. It sets what differs, or resets (an empty code) and sets all. */
export function penChange(from: Pen, to: Pen): string {
  let sequence = from.changes.get(to);
  if (sequence === undefined) {
    const changed = codesBetween(from, to).slice(1);
    const afresh = codesBetween(PLAIN_PEN, to);
    sequence = `\x1b[${afresh.length < changed.length ? afresh : changed}m`;
    from.changes.set(to, sequence);
  }
  return sequence;
}
