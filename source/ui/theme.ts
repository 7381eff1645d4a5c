import type {Display} from '../terminal/display.ts';
import type {ThemeName} from './settings.ts';

/** An Ink colour, or undefined for the terminal's own. */
export type Colour = string | undefined;

export interface Palette {
  /** Palettes with the same one are equal. */
  readonly id: string;
  readonly accent: Colour;
  readonly muted: Colour;
  readonly good: Colour;
  readonly bad: Colour;
  readonly seats: readonly [Colour, Colour];
  /** A board brings its own background, so these stay the same on light and dark. */
  readonly board: Colour;
  readonly hole: Colour;
  readonly counters: readonly [Colour, Colour];
  /** The counters that are not in a winning line. */
  readonly faded: readonly [Colour, Colour];
  readonly lit: Colour;
  /** Moves that could follow, and what is behind the cells that a sentence is about. */
  readonly ghosts: readonly [Colour, Colour];
  readonly glow: Colour;
  /** What to call each seat's counters. Absent where there is no colour. */
  readonly counterNames?: readonly [string, string];
}

/**
 * A colour's number among the 256: on dark, on light, and when the terminal will not say which it is.
 * The last are mid-tones that read on both. The name is for terminals with 16.
 */
type Shades = readonly [dark: number, light: number, unknown: number, basic: string];

interface Theme {
  readonly accent: Shades;
  /** Absent where nothing should be fainter than the terminal's own text. */
  readonly muted?: Shades;
  readonly good: Shades;
  readonly bad: Shades;
  readonly seats: readonly [Shades, Shades];
  readonly board: Shades;
  readonly hole: Shades;
  readonly counters: readonly [Shades, Shades];
  readonly faded: readonly [Shades, Shades];
  readonly lit: Shades;
  readonly ghosts: readonly [Shades, Shades];
  readonly glow: Shades;
  readonly counterNames: readonly [string, string];
}

const always = (number: number, basic: string): Shades => [number, number, number, basic];

const standard: Theme = {
  accent: [44, 24, 31, 'cyan'],
  muted: [246, 241, 244, 'gray'],
  good: [78, 28, 29, 'green'],
  bad: [203, 160, 167, 'red'],
  seats: [
    [203, 160, 167, 'red'],
    [220, 94, 136, 'yellow'],
  ],
  board: always(25, 'blue'),
  hole: always(17, 'black'),
  counters: [always(203, 'redBright'), always(220, 'yellowBright')],
  faded: [always(95, 'red'), always(101, 'yellow')],
  lit: always(231, 'whiteBright'),
  ghosts: [always(217, 'red'), always(229, 'yellow')],
  glow: always(35, 'green'),
  counterNames: ['red', 'yellow'],
};

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  default: standard,
  'high contrast': {
    accent: [51, 19, 32, 'cyan'],
    good: [46, 22, 28, 'green'],
    bad: [210, 124, 196, 'red'],
    seats: [
      [213, 90, 164, 'magenta'],
      [226, 58, 64, 'green'],
    ],
    board: always(16, 'black'),
    hole: always(238, 'gray'),
    counters: [always(213, 'magentaBright'), always(226, 'yellowBright')],
    faded: [always(133, 'magenta'), always(142, 'yellow')],
    lit: always(231, 'whiteBright'),
    ghosts: [always(225, 'magenta'), always(230, 'yellow')],
    glow: always(27, 'blue'),
    counterNames: ['pink', 'yellow'],
  },
  // Blue against orange stays apart in every common kind of colour blindness; red against green does not.
  'colour-blind safe': {
    ...standard,
    good: [75, 25, 32, 'cyan'],
    bad: [214, 130, 166, 'yellow'],
    seats: [
      [214, 130, 166, 'yellow'],
      [117, 25, 32, 'cyan'],
    ],
    board: always(239, 'gray'),
    hole: always(233, 'black'),
    counters: [always(214, 'yellowBright'), always(117, 'cyanBright')],
    faded: [always(94, 'yellow'), always(67, 'cyan')],
    ghosts: [always(223, 'yellow'), always(195, 'cyan')],
    glow: always(91, 'magenta'),
    counterNames: ['orange', 'blue'],
  },
};

export function paletteFor(name: ThemeName, {depth, background}: Pick<Display, 'depth' | 'background'>): Palette {
  const pick = (shades: Shades | undefined): Colour => {
    if (!shades || depth === 'none') return undefined;
    const [dark, light, unknown, basic] = shades;
    return depth === '16' ? basic : `ansi256(${{dark, light, unknown}[background]})`;
  };
  const theme = THEMES[name];
  return {
    id: `${name} ${depth} ${background}`,
    accent: pick(theme.accent),
    muted: pick(theme.muted),
    good: pick(theme.good),
    bad: pick(theme.bad),
    seats: [pick(theme.seats[0]), pick(theme.seats[1])],
    board: pick(theme.board),
    hole: pick(theme.hole),
    counters: [pick(theme.counters[0]), pick(theme.counters[1])],
    faded: [pick(theme.faded[0]), pick(theme.faded[1])],
    lit: pick(theme.lit),
    ghosts: [pick(theme.ghosts[0]), pick(theme.ghosts[1])],
    glow: pick(theme.glow),
    counterNames: depth === 'none' ? undefined : theme.counterNames,
  };
}
