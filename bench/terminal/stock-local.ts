// Takes the place of source/terminal/local.ts in the stock build: the same screens, on Ink's own `render`.
import {render} from 'ink';
import {createElement, type ReactElement} from 'react';
import {DisplayContext} from '../../source/terminal/display.ts';
import type {Ending} from '../../source/terminal/ink/run-ink.tsx';
import {FIXED_DISPLAY} from './fixed-display.ts';

export async function runLocally(element: ReactElement): Promise<Ending> {
  await render(createElement(DisplayContext, {value: FIXED_DISPLAY}, element)).waitUntilExit();
  return 'quit';
}
