import type {Display} from '../terminal/display.ts';
import type {ThemeName} from './settings.ts';

/** An Ink colour, or undefined for the terminal's own. */
export type Colour = string | undefined;

type Two<Item> = readonly [Item, Item];

/** What there is to colour. A pair has a colour for each seat. */
interface Colours<Shade> {
  readonly accent: Shade;
  /** Undefined in a theme where nothing should be fainter than the terminal's own text. */
  readonly muted: Shade | undefined;
  readonly good: Shade;
  readonly bad: Shade;
  readonly seats: Two<Shade>;
  /** A board draws its own background, so this colour and those below are the same on light and dark terminals. */
  readonly board: Shade;
  readonly hole: Shade;
  readonly counters: Two<Shade>;
  /** The counters that are not in a winning line. */
  readonly faded: Two<Shade>;
  readonly lit: Shade;
  /** Counters for moves that could follow. */
  readonly ghosts: Two<Shade>;
  /** The background of the cells that a review's sentence is about. */
  readonly glow: Shade;
  /** What to call each seat's counters. Absent where there is no colour. */
  readonly counterNames?: Two<string>;
}

export interface Palette extends Colours<Colour> {
  /** Palettes with the same id are equal. */
  readonly id: string;
}

/**
 * One colour, as a number among the 256 for a dark, a light and an unknown background, and as a name for terminals with
 * only 16 colours. The number for an unknown background is a mid-tone that can be read on dark and on light.
 */
type Shades = readonly [dark: number, light: number, unknown: number, basic: string];

type Theme = Colours<Shades>;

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
    muted: undefined,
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
  const both = ([first, second]: Two<Shades>): Two<Colour> => [pick(first), pick(second)];
  const theme = THEMES[name];
  return {
    id: `${name} ${depth} ${background}`,
    accent: pick(theme.accent),
    muted: pick(theme.muted),
    good: pick(theme.good),
    bad: pick(theme.bad),
    seats: both(theme.seats),
    board: pick(theme.board),
    hole: pick(theme.hole),
    counters: both(theme.counters),
    faded: both(theme.faded),
    lit: pick(theme.lit),
    ghosts: both(theme.ghosts),
    glow: pick(theme.glow),
    counterNames: depth === 'none' ? undefined : theme.counterNames,
  };
}
