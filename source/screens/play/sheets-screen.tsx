import {Box} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import type {Game, Sheet, Snapshot} from '../../games/game.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollArea} from '../../ui/components/scroll.tsx';
import {Table} from '../../ui/components/table.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {useScrollArea} from '../../ui/hooks/use-scroll.ts';
import {useColours, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useScene} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';

const Sections = memo(function Sections({sheet, snapshot}: {sheet: Sheet<unknown>; snapshot: Snapshot}): ReactNode {
  const {accent, muted} = useColours();
  const [ref, {columns}] = useSize();
  return (
    <Box ref={ref} flexDirection="column" gap={1}>
      {sheet.sections(snapshot, columns).map((section, place) => (
        <Box key={place} flexDirection="column">
          {section.map((part, index) =>
            'text' in part ? (
              <Paragraphs
                key={index}
                color={part.tone && {heading: accent, muted}[part.tone]}
                bold={part.tone === 'heading'}
              >
                {part.text}
              </Paragraphs>
            ) : (
              <Table key={index} columns={part.columns} items={part.rows} />
            ),
          )}
        </Box>
      ))}
    </Box>
  );
});

interface Props {
  readonly game: Game;
  readonly snapshot: Snapshot;
  readonly tab: number;
}

/** A game's pages of statistics, a tab each. */
export function SheetsScreen({game, snapshot, tab: firstTab}: Props): ReactNode {
  const {compact} = useLook();
  const {back} = useNavigation();
  const [tab, setTab] = useState(firstTab);
  const {sheets = []} = game;
  const sheet = sheets[tab];
  const View = useScene(game).sheets?.[sheet?.tab ?? '']?.View;

  const scroll = useScrollArea();
  const show = (index: number): void => {
    setTab(index);
    scroll.reset();
  };
  const shortcuts = sheets.flatMap(({key}, index) => (key ? [{keys: [key], run: () => show(index)}] : []));

  return (
    <Page
      title={game.title}
      status={game.describe(snapshot.view)}
      bindings={[tabBinding(sheets.length, tab, show, 'view'), ...scroll.bindings, ...shortcuts]}
      onBack={back}
    >
      <Tabs labels={sheets.map((each) => each.tab)} open={tab} />
      <Panel title={sheet?.title} bare={compact} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          {View ? <View {...snapshot} /> : sheet && <Sections sheet={sheet} snapshot={snapshot} />}
        </ScrollArea>
      </Panel>
    </Page>
  );
}
