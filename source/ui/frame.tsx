import {Box} from 'ink';
import {type ReactNode, useContext} from 'react';
import {wrap} from '../core/text.ts';
import {DisplayContext} from '../terminal/display.ts';
import {Layer} from './layer.tsx';
import {Lines} from './lines.tsx';
import {LookProvider, SMALLEST_WINDOW} from './look.tsx';
import type {Settings} from './settings.ts';

/** Fills the window and centres a page in it. In a window too small for one, the page waits out of sight. */
export function Frame({settings, children}: {settings: Settings; children: ReactNode}): ReactNode {
  const {columns, rows} = useContext(DisplayContext);
  const tooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;
  const needed = `Need ${SMALLEST_WINDOW.columns}x${SMALLEST_WINDOW.rows} or more. This window is ${columns}x${rows}.`;
  const advice = wrap(needed, columns).slice(0, rows);
  return (
    <LookProvider settings={settings}>
      <Box width={columns} height={rows} flexDirection="column" alignItems="center" justifyContent="center">
        {tooSmall && <Lines rows={advice.map((line) => [line])} />}
        <Layer covered={tooSmall}>{children}</Layer>
      </Box>
    </LookProvider>
  );
}
