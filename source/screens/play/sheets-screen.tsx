import {type ReactNode, useState} from 'react';
import type {Game, Snapshot} from '../../games/game.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {tabBinding, tabRow} from '../../ui/components/tabs.tsx';
import {useScroll} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {fitRow} from '../../ui/text/spans.ts';
import {useNavigation} from '../navigation.ts';

interface Props {
  readonly game: Game;
  readonly snapshot: Snapshot;
  readonly tab: number;
}

/** A game's pages of statistics, a tab each. */
export function SheetsScreen({game, snapshot, tab: firstTab}: Props): ReactNode {
  const look = useLook();
  const {body, colours, compact} = look;
  const {back} = useNavigation();
  const [tab, setTab] = useState(firstTab);
  const {sheets = []} = game;
  const sheet = sheets[tab];

  // A small window has no columns to spare for a border.
  const area = {...body, rows: body.rows - 1};
  const room = compact ? area : inside(area);
  const tones = {heading: {colour: colours.accent, bold: true}, muted: {colour: colours.muted}};
  const lines = (sheet?.lines(snapshot, room.columns) ?? []).map(({text, tone}) => [{text, ...(tone && tones[tone])}]);
  const scroll = useScroll(lines.length, room.rows);
  const rows = lines.slice(scroll.top, scroll.top + room.rows);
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
      <Lines
        rows={[
          tabRow(
            sheets.map((each) => each.tab),
            tab,
            look,
          ),
        ]}
      />
      {compact ? (
        <Lines rows={rows.map((row) => fitRow(row, room.columns))} />
      ) : (
        <RowPanel title={sheet?.title ?? ''} area={area} rows={rows} />
      )}
    </Page>
  );
}
