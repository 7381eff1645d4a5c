import type {ReactNode} from 'react';
import {inside, Panel} from '../components/panel.tsx';
import {useScroll} from '../hooks/use-scroll.ts';
import {useLook} from '../look.tsx';
import {paragraphRows} from '../text/paragraphs.ts';
import {Page} from './page.tsx';

interface Props {
  readonly title: string;
  readonly paragraphs: readonly string[];
  onBack(): void;
}

const WIDEST_TEXT = 90;

/** Something to read and then close. */
export function ReadingPage({title, paragraphs, onBack}: Props): ReactNode {
  const {body} = useLook();
  const room = inside(body);
  const rows = paragraphRows(paragraphs, Math.min(room.columns, WIDEST_TEXT));
  const {top, bindings} = useScroll(rows.length, room.rows);
  return (
    <Page
      title={title}
      bindings={[...bindings, {keys: ['enter'], label: 'Enter', does: 'close', run: onBack}]}
      onBack={onBack}
    >
      <Panel title={title} area={body} rows={rows.slice(top)} />
    </Page>
  );
}
