import {Box} from 'ink';
import type {ComponentProps, ReactNode} from 'react';
import {Panel} from '../components/panel.tsx';
import {ScrollArea, useScrollArea} from '../components/scroll.tsx';
import {Paragraphs} from '../components/text.tsx';
import {Page} from './page.tsx';

interface Props extends Partial<ComponentProps<typeof Page>> {
  /** The panel's title, where that is not the page's. */
  readonly heading?: string;
  readonly paragraphs?: readonly string[];
  onBack(): void;
}

const WIDEST_TEXT = 90;

/** Paragraphs or children to read in a panel that scrolls. Enter closes the page, unless it has `bindings` of its own. */
export function ReadingPage({heading, paragraphs, bindings, children, ...page}: Props): ReactNode {
  const scroll = useScrollArea();
  const close = {keys: ['enter'], label: 'Enter', does: 'close', run: page.onBack};
  return (
    <Page {...page} bindings={[...scroll.bindings, ...(bindings ?? [close])]}>
      <Panel title={heading ?? page.title} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          {children ?? (
            <Box width={Math.min(scroll.columns, WIDEST_TEXT)}>
              <Paragraphs>{paragraphs ?? []}</Paragraphs>
            </Box>
          )}
        </ScrollArea>
      </Panel>
    </Page>
  );
}
