import {memoize} from '../../core/memoize.ts';

const EFFECT_CODES = [1, 2, 3, 4, 7, 9];
const BOLD_AND_DIM = (1 << 1) | (1 << 2);

/** Underline, inverse and strike-through. The other effects change nothing about a space, and nor does its foreground. */
export const SEEN_ON_A_SPACE = (1 << 4) | (1 << 7) | (1 << 9);

/** The style that characters are drawn in. There is one object for each style, so pens compare with `===`. */
export interface Pen {
  /** Each colour is the code that sets it, such as "31" or "38;5;203". */
  readonly foreground: string;
  readonly background: string;
  /** Bit `n` is set by the style code `n`: 1 bold, 2 dim, 3 italic, 4 underline, 7 inverse, 9 struck through. */
  readonly effects: number;
  /** The pen after a style sequence whose codes are `codes`, such as "1;31". */
  restyled(codes: string): Pen;
  sequenceTo(other: Pen): string;
}

/** Styles come from our themes and never from a player, so there are only a few hundred. */
const pens = new Map<string, Pen>();

export function penOf(foreground: string, background: string, effects: number): Pen {
  const key = `${foreground} ${background} ${effects}`;
  const pen: Pen = pens.get(key) ?? {
    foreground,
    background,
    effects,
    restyled: memoize((codes) => (codes.match(/[34]8;5;\d+|\d+/g) ?? ['0']).reduce(withCode, pen)),
    sequenceTo: memoize((other) => shortestChange(pen, other)),
  };
  pens.set(key, pen);
  return pen;
}

export const PLAIN_PEN = penOf('39', '49', 0);

function withCode({foreground, background, effects}: Pen, code: string): Pen {
  if (code === '0') return PLAIN_PEN;
  if (/^[39]\d/.test(code)) return penOf(code, background, effects);
  if (/^(4|10)\d/.test(code)) return penOf(foreground, code, effects);
  const number = Number(code);
  if (number < 20) return penOf(foreground, background, effects | (1 << number));
  return penOf(foreground, background, effects & ~(number === 22 ? BOLD_AND_DIM : 1 << (number - 20)));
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
  if (from.foreground !== to.foreground) codes += `;${to.foreground}`;
  if (from.background !== to.background) codes += `;${to.background}`;
  return codes;
}

/** The shortest sequence from one style to another. It sets what differs, or resets (an empty code) and sets all. */
function shortestChange(from: Pen, to: Pen): string {
  const changed = codesBetween(from, to).slice(1);
  const afresh = codesBetween(PLAIN_PEN, to);
  return `\x1b[${afresh.length < changed.length ? afresh : changed}m`;
}
