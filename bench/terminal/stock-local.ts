// Takes the place of source/terminal/local.ts in the stock build: the same screens, on Ink's own `render`.
import {render} from 'ink';
import {createElement, type ReactElement} from 'react';
import {type Display, DisplayContext} from '../../source/terminal/display.ts';
import type {Ending} from '../../source/terminal/ink/run-ink.tsx';

/** The window that the benchmark opens. */
const display: Display = {
  columns: 80,
  rows: 24,
  depth: '256',
  background: 'unknown',
  unicode: true,
  drawInAscii() {},
  ringBell() {},
  ignoreWheel: () => () => {},
  isBusy: () => false,
};

export async function runLocally(element: ReactElement): Promise<Ending> {
  await render(createElement(DisplayContext, {value: display}, element)).waitUntilExit();
  return 'quit';
}
