import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Panel} from '../components/panel.tsx';
import {ScrollArea} from '../components/scroll.tsx';
import {Paragraphs} from '../components/text.tsx';
import {useScrollArea} from '../hooks/use-scroll.ts';
import {Page} from './page.tsx';

interface Props {
  readonly title: string;
  readonly paragraphs: readonly string[];
  onBack(): void;
}

const WIDEST_TEXT = 90;

/** Something to read and then close. */
export function ReadingPage({title, paragraphs, onBack}: Props): ReactNode {
  const scroll = useScrollArea();
  const close = {keys: ['enter'], label: 'Enter', does: 'close', run: onBack};
  return (
    <Page title={title} bindings={[...scroll.bindings, close]} onBack={onBack}>
      <Panel title={title} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          <Box width={Math.min(scroll.columns, WIDEST_TEXT)}>
            <Paragraphs>{paragraphs}</Paragraphs>
          </Box>
        </ScrollArea>
      </Panel>
    </Page>
  );
}
