import {Box} from 'ink';
import type {ReactNode} from 'react';
import {wrap} from '../../core/text.ts';
import {Lines} from '../../ui/components/picture.tsx';
import {inside, RowPanel} from '../../ui/components/row-panel.tsx';
import {type Area, type Look, useLook} from '../../ui/look.tsx';
import {centreBlock, centreRow, fitRow, type Row} from '../../ui/text/spans.ts';
import {type Column, gridOf} from './grid.ts';

const POINTER_WIDTH = 2;

/** The room under a row of tabs. */
export const underTabs = ({body}: Look): Area => ({columns: body.columns, rows: body.rows - 1});

/** A small window cannot spare the room for a border. */
const roomIn = (area: Area, {compact}: Look): Area => (compact ? area : inside(area));

/** How many items a list in this area shows at once. */
export const listHeight = (area: Area, look: Look): number => roomIn(area, look).rows - 1;

interface Props<Item> {
  readonly title: string;
  readonly area: Area;
  readonly columns: readonly Column<Item>[];
  /** Only those in view. */
  readonly items: readonly Item[];
  readonly selected: Item | undefined;
  /** A headline and a sentence, for when there are no items. */
  readonly empty: readonly [string, string];
}

export function List<Item>({title, area, columns, items, selected, empty}: Props<Item>): ReactNode {
  const look = useLook();
  const room = roomIn(area, look);
  const grid = gridOf(columns, room.columns - POINTER_WIDTH, look);
  const line = (item: Item): Row =>
    item === selected ? highlighted(['▸ ', ...grid.row(item)], look) : ['  ', ...grid.row(item)];
  const rows = items.length > 0 ? [['  ', ...grid.heading], ...items.map(line)] : emptyRows(empty, room, look);
  if (!look.compact) return <RowPanel title={title} area={area} rows={rows} />;
  return (
    <Box width={area.columns}>
      <Lines rows={rows.map((row) => fitRow(row, area.columns))} />
    </Box>
  );
}

const highlighted = (row: Row, {colours}: Look): Row =>
  row.map((part) =>
    typeof part === 'string' ? {text: part, colour: colours.accent, bold: true} : {...part, bold: true},
  );

function emptyRows([headline, advice]: readonly [string, string], room: Area, {colours}: Look): Row[] {
  const width = Math.min(room.columns, 50);
  const rows: Row[] = [
    ...wrap(headline, width).map((text) => [{text, bold: true}]),
    [],
    ...wrap(advice, width).map((text) => [{text, colour: colours.muted}]),
  ];
  return centreBlock(
    rows.map((row) => centreRow(row, room.columns)),
    room.rows - 1,
  );
}
