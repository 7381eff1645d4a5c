import {type ReactNode, useContext} from 'react';
import {wrap} from '../../core/text.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {LookProvider, SMALLEST_WINDOW, useLook} from '../look.tsx';
import type {Settings} from '../settings.ts';
import {centreRow} from '../text/spans.ts';
import {Centred} from './centred.tsx';
import {Layer} from './layer.tsx';
import {Lines} from './lines.tsx';

function Window({children}: {children: ReactNode}): ReactNode {
  const {columns, rows} = useContext(DisplayContext);
  const {page} = useLook();
  const tooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;
  const needed = `Need ${SMALLEST_WINDOW.columns}x${SMALLEST_WINDOW.rows} or more. This window is ${columns}x${rows}.`;
  const advice = wrap(needed, columns).slice(0, rows);
  return (
    <Centred area={{columns, rows}} content={tooSmall ? {columns, rows: advice.length} : page}>
      {tooSmall && <Lines rows={advice.map((line) => centreRow([line], columns))} />}
      <Layer covered={tooSmall}>{children}</Layer>
    </Centred>
  );
}

/** Fills the window and centres a page in it. In a window too small for one, the page waits out of sight. */
export function Frame({settings, children}: {settings: Settings; children: ReactNode}): ReactNode {
  return (
    <LookProvider settings={settings}>
      <Window>{children}</Window>
    </LookProvider>
  );
}
