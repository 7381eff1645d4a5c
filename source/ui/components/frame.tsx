import {Box} from 'ink';
import {type ReactNode, useContext} from 'react';
import {wrap} from '../../core/text/text.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {LookProvider, SMALLEST_WINDOW} from '../look.tsx';
import type {Settings} from '../settings.ts';
import {Layer} from './layer.tsx';
import {Paragraphs} from './text.tsx';

/** Fills the window and centres a page in it. If the window is too small, the page is hidden but keeps its state. */
export function Frame({settings, children}: {settings: Settings; children: ReactNode}): ReactNode {
  const {columns, rows} = useContext(DisplayContext);
  const tooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;
  const need = `Need ${SMALLEST_WINDOW.columns}x${SMALLEST_WINDOW.rows}`;
  const inFull = `${need} or more. This window is ${columns}x${rows}.`;
  const advice = wrap(inFull, columns).length > rows ? need : inFull;
  return (
    <LookProvider settings={settings}>
      <Box width={columns} height={rows} alignItems="center" justifyContent="center">
        {tooSmall && <Paragraphs centred>{advice}</Paragraphs>}
        <Layer covered={tooSmall}>{children}</Layer>
      </Box>
    </LookProvider>
  );
}
