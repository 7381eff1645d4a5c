// Takes the place of source/terminal/local.ts in the stock build: the same screens, on Ink's own `render`.
import {render} from 'ink';
import type {ReactElement} from 'react';
import type {Ending} from '../../source/terminal/ink/run-ink.tsx';

export async function runLocally(element: ReactElement): Promise<Ending> {
  await render(element).waitUntilExit();
  return 'quit';
}
