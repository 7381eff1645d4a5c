import {createContext, type ReactNode, useContext, useLayoutEffect, useMemo} from 'react';
import {clamp} from '../core/lists.ts';
import {required} from '../core/result.ts';
import {type Display, useDisplay} from '../terminal/display.ts';
import type {Size} from '../terminal/terminal.ts';
import type {Settings, ThemeName} from './settings.ts';

/** An Ink colour, or undefined for the terminal's own. */
export type Colour = string | undefined;

/** The colours of text. */
export type Tone = 'accent' | 'muted' | 'good' | 'bad';

/**
 * A theme gives each colour as a number among the 256, and as a `basic` name for terminals with only 16.
 * The number for an unknown background is a mid-tone that can be read on dark and on light.
 */
type Shade = (dark: number, light: number, unknown: number, basic: string) => Colour;
/** A board draws its own background, so its colours are the same on light and dark terminals. */
type Always = (number: number, basic: string) => Colour;

const bySeat = <Item,>(first: Item, second: Item): readonly [Item, Item] => [first, second];

/** The default theme, which lists everything that there is to colour. */
const standard = (shade: Shade, always: Always) => ({
  accent: shade(44, 24, 31, 'cyan'),
  muted: shade(246, 241, 244, 'gray'),
  good: shade(78, 28, 29, 'green'),
  bad: shade(203, 160, 167, 'red'),
  seats: bySeat(shade(203, 160, 167, 'red'), shade(220, 94, 136, 'yellow')),
  board: always(25, 'blue'),
  hole: always(17, 'black'),
  counters: bySeat(always(203, 'redBright'), always(220, 'yellowBright')),
  /** The counters that are not in a winning line. */
  faded: bySeat(always(95, 'red'), always(101, 'yellow')),
  lit: always(231, 'whiteBright'),
  /** Counters for moves that could follow. */
  ghosts: bySeat(always(217, 'red'), always(229, 'yellow')),
  /** The background of the cells that a review's sentence is about. */
  glow: always(35, 'green'),
  counterNames: bySeat('red', 'yellow'),
});

export interface Palette extends Readonly<Omit<ReturnType<typeof standard>, 'counterNames'>> {
  /** What to call each seat's counters. Absent where there is no colour. */
  readonly counterNames?: readonly [string, string];
  /** Palettes with the same id are equal. */
  readonly id: string;
}

const THEMES: Readonly<Record<ThemeName, typeof standard>> = {
  default: standard,
  'high contrast': (shade, always) => ({
    accent: shade(51, 19, 32, 'cyan'),
    // Nothing is fainter than the terminal's own text.
    muted: undefined,
    good: shade(46, 22, 28, 'green'),
    bad: shade(210, 124, 196, 'red'),
    seats: [shade(213, 90, 164, 'magenta'), shade(226, 58, 64, 'green')],
    board: always(16, 'black'),
    hole: always(238, 'gray'),
    counters: [always(213, 'magentaBright'), always(226, 'yellowBright')],
    faded: [always(133, 'magenta'), always(142, 'yellow')],
    lit: always(231, 'whiteBright'),
    ghosts: [always(225, 'magenta'), always(230, 'yellow')],
    glow: always(27, 'blue'),
    counterNames: ['pink', 'yellow'],
  }),
  // Blue against orange stays apart in every common kind of colour blindness; red against green does not.
  'colour-blind safe': (shade, always) => ({
    ...standard(shade, always),
    good: shade(75, 25, 32, 'cyan'),
    bad: shade(214, 130, 166, 'yellow'),
    seats: [shade(214, 130, 166, 'yellow'), shade(117, 25, 32, 'cyan')],
    board: always(239, 'gray'),
    hole: always(233, 'black'),
    counters: [always(214, 'yellowBright'), always(117, 'cyanBright')],
    faded: [always(94, 'yellow'), always(67, 'cyan')],
    ghosts: [always(223, 'yellow'), always(195, 'cyan')],
    glow: always(91, 'magenta'),
    counterNames: ['orange', 'blue'],
  }),
};

export function paletteFor(name: ThemeName, {depth, background}: Pick<Display, 'depth' | 'background'>): Palette {
  const always = (number: number, basic: string): Colour => {
    if (depth === 'none') return undefined;
    return depth === '16' ? basic : `ansi256(${number})`;
  };
  const colours = THEMES[name](
    (dark, light, unknown, basic) => always({dark, light, unknown}[background], basic),
    always,
  );
  const counterNames = depth === 'none' ? undefined : colours.counterNames;
  return {...colours, counterNames, id: `${name} ${depth} ${background}`};
}

export type Area = Size;

export const SMALLEST_WINDOW: Area = {columns: 40, rows: 16};
const FULL_LAYOUT: Area = {columns: 80, rows: 24};
/** In a larger window the page is centred, so that its header and footer stay near its body. */
const LARGEST_PAGE: Area = {columns: 140, rows: 48};

/** How this player wants things drawn, on the terminal that they have. */
export type Look = Readonly<ReturnType<typeof lookFor>>;

function lookFor(settings: Settings, display: Display) {
  const compact = display.columns < FULL_LAYOUT.columns || display.rows < FULL_LAYOUT.rows;
  const page: Area = {
    columns: clamp(display.columns, SMALLEST_WINDOW.columns, LARGEST_PAGE.columns),
    rows: clamp(display.rows, SMALLEST_WINDOW.rows, LARGEST_PAGE.rows),
  };
  return {
    colours: paletteFor(settings.theme, display),
    /** No colour at all, so a picture that relies on background colours needs an outline instead. */
    monochrome: display.depth === 'none',
    /** The terminal layer swaps symbols for ASCII itself, so only pictures made of block characters need check this. */
    ascii: settings.ascii || !display.unicode,
    animated: settings.animations,
    /** Ring when it becomes this player's turn. */
    bell: settings.bell,
    /** The window is under 80x24. */
    compact,
    page,
    /** The room between a page's header and footer, inside its margins. */
    body: {columns: page.columns - 2, rows: page.rows - (compact ? 2 : 3)},
  };
}

const LookContext = createContext<Look | undefined>(undefined);

export function LookProvider({settings, children}: {settings: Settings; children: ReactNode}): ReactNode {
  const display = useDisplay();
  const look = useMemo(() => lookFor(settings, display), [settings, display]);
  useLayoutEffect(() => display.drawInAscii(settings.ascii), [display, settings.ascii]);
  return <LookContext value={look}>{children}</LookContext>;
}

export const useLook = (): Look => required(useContext(LookContext), 'a LookProvider');

/** The room that a board has in the smallest window that is not compact. */
const FULL_BOARD: Area = {columns: 48, rows: 19};

/** Makes its children size themselves by `area` in place of the whole window. */
export function LookWithin({area: {columns, rows}, children}: {area: Area; children: ReactNode}): ReactNode {
  const outer = useLook();
  const look = useMemo(
    () => ({...outer, body: {columns, rows}, compact: columns < FULL_BOARD.columns || rows < FULL_BOARD.rows}),
    [outer, columns, rows],
  );
  return <LookContext value={look}>{children}</LookContext>;
}

export const useColours = (): Palette => useLook().colours;
