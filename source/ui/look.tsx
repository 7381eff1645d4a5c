import {createContext, type ReactNode, useContext, useLayoutEffect, useMemo} from 'react';
import {clamp} from '../core/lists.ts';
import {required} from '../core/result.ts';
import {type Display, useDisplay} from '../terminal/display.ts';
import type {Size} from '../terminal/terminal.ts';
import type {Settings} from './settings.ts';
import {type Palette, paletteFor} from './theme.ts';

export type Area = Size;

export const SMALLEST_WINDOW: Area = {columns: 40, rows: 16};
const FULL_LAYOUT: Area = {columns: 80, rows: 24};
/** In a larger window the page is centred, so that its header and footer stay near its body. */
const LARGEST_PAGE: Area = {columns: 140, rows: 48};

/** How this player wants things drawn, on the terminal that they have. */
export interface Look {
  readonly colours: Palette;
  /** No colour at all, so a picture that relies on background colours needs an outline instead. */
  readonly monochrome: boolean;
  /** The terminal layer swaps symbols for ASCII itself, so only pictures made of block characters need to check this. */
  readonly ascii: boolean;
  readonly animated: boolean;
  /** Ring when it becomes this player's turn. */
  readonly bell: boolean;
  /** The window is under 80x24. */
  readonly compact: boolean;
  readonly page: Area;
  /** The room between a page's header and footer, inside its margins. */
  readonly body: Area;
}

function lookFor(settings: Settings, display: Display): Look {
  const compact = display.columns < FULL_LAYOUT.columns || display.rows < FULL_LAYOUT.rows;
  const page = {
    columns: clamp(display.columns, SMALLEST_WINDOW.columns, LARGEST_PAGE.columns),
    rows: clamp(display.rows, SMALLEST_WINDOW.rows, LARGEST_PAGE.rows),
  };
  return {
    colours: paletteFor(settings.theme, display),
    monochrome: display.depth === 'none',
    ascii: settings.ascii || !display.unicode,
    animated: settings.animations,
    bell: settings.bell,
    compact,
    page,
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
