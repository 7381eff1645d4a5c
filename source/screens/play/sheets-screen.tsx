import {memo, type ReactNode, useState} from 'react';
import type {Sheet, Snapshot} from '../../games/stats.ts';
import type {Route} from '../../session/form.ts';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollArea, useScrollArea} from '../../ui/components/scroll.tsx';
import {Tabs, tabBinding} from '../../ui/components/tabs.tsx';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation, useScene} from '../app-context.ts';
import {Sections} from './sections.tsx';

const SheetBody = memo(function SheetBody({sheet, snapshot}: {sheet: Sheet<unknown>; snapshot: Snapshot}): ReactNode {
  return <Sections sectionsFor={(width) => sheet.sections(snapshot, width)} />;
});

export function SheetsScreen({game, snapshot, tab: firstTab}: Extract<Route, {screen: 'sheets'}>): ReactNode {
  const {compact} = useLook();
  const {back} = useNavigation();
  const [tab, setTab] = useState(firstTab);
  const {sheets = []} = game.stats;
  const sheet = sheets[tab];
  const View = useScene(game).sheets?.[sheet?.tab ?? '']?.View;

  const scroll = useScrollArea(tab);
  const bindings = [tabBinding(sheets.length, tab, setTab, 'view'), scroll.binding];

  return (
    <Page title={game.title} status={game.describe(snapshot.view)} bindings={bindings} onBack={back}>
      <Tabs labels={sheets.map((each) => each.tab)} open={tab} />
      <Panel title={sheet?.title} bare={compact} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          {View ? <View {...snapshot} /> : sheet && <SheetBody sheet={sheet} snapshot={snapshot} />}
        </ScrollArea>
      </Panel>
    </Page>
  );
}
