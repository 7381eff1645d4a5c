import {createContext, useContext} from 'react';
import {required} from '../core/result.ts';
import type {Background, ColourDepth, Size} from './terminal.ts';

/** What a component may know about the terminal that it is drawn on. A resize gives a new value. */
export interface Display extends Size {
  readonly depth: ColourDepth;
  readonly background: Background;
  /** False when the locale is not UTF-8. */
  readonly unicode: boolean;
  /** Swaps lines, arrows and other symbols for ASCII ones, as happens anyway without Unicode. */
  drawInAscii(wanted: boolean): void;
  ringBell(): void;
  /** Drops the bursts of arrow keys that a mouse wheel sends, until the returned function is called. */
  ignoreWheel(): () => void;
  /** True while keys are waiting, or the connection or the process is behind. Animations should then skip to their end. */
  isBusy(): boolean;
}

export const DisplayContext = createContext<Display | undefined>(undefined);

export const useDisplay = (): Display => required(useContext(DisplayContext), 'a terminal');
