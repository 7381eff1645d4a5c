import {createContext} from 'react';
import type {Size} from './terminal.ts';

export type ColourDepth = 'true' | '256' | '16' | 'none';

/** What a component may know about the terminal that it is drawn on. A resize gives a new value. */
export interface Display extends Size {
  readonly depth: ColourDepth;
  readonly background: 'dark' | 'light' | 'unknown';
  /** False when the locale is not UTF-8. */
  readonly unicode: boolean;
  /** Swaps lines, arrows and other symbols for ASCII ones, as happens anyway without Unicode. */
  drawInAscii(wanted: boolean): void;
  ringBell(): void;
  /** Keeps bursts of arrows, as a mouse wheel sends them, from the app. Returns the function that lets them in again. */
  ignoreWheel(): () => void;
  /** True while keys are waiting or the line or the process is behind. Animations should then skip to their end. */
  isBusy(): boolean;
}

/** The default suits ink-testing-library, which has no terminal behind it. */
export const DisplayContext = createContext<Display>({
  columns: 80,
  rows: 24,
  depth: '256',
  background: 'unknown',
  unicode: true,
  drawInAscii() {},
  ringBell() {},
  ignoreWheel: () => () => {},
  isBusy: () => false,
});
