import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {abbreviated} from '../../core/players/players.ts';
import {type Column, layOutTable, type TableLayout} from '../../core/text/table.ts';
import {spaces} from '../../core/text/text.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import {useColours} from '../look.tsx';
import {fitRow, type Row, rowWidth} from '../text/spans.ts';
import {Lines} from './picture.tsx';
import {type ListState, ListWindow} from './scroll.tsx';

type Cell = Row | string | number;

export type TableColumn<Item> = Column<Item, Cell>;

interface Props<Item> {
  readonly columns: readonly TableColumn<Item>[];
  readonly items: readonly Item[];
}

const rowOf = (cell: Cell): Row => (typeof cell === 'object' ? cell : [String(cell)]);
const cellWidth = (cell: Cell): number => rowWidth(rowOf(cell));

const shortened = (cell: Row): Row =>
  cell.map((part) => (typeof part === 'string' ? abbreviated(part) : {...part, text: abbreviated(part.text)}));

function lineOf<Item>({columns, gap}: TableLayout<Item, Cell>, cellIn: (column: TableColumn<Item>) => Cell): Row {
  return columns.flatMap((column, place) => {
    const whole = rowOf(cellIn(column));
    const cell = rowWidth(whole) > column.width ? shortened(whole) : whole;
    const aligned = column.right ? [spaces(column.width - rowWidth(cell)), ...cell] : cell;
    return [spaces(place > 0 ? gap : 0), ...fitRow(aligned, column.width)];
  });
}

function useRows<Item>({columns, items}: Props<Item>, room: number): Row[] {
  const {muted} = useColours();
  return useMemo(() => {
    if (room <= 0) return [];
    const layout = layOutTable(columns, items, cellWidth, room);
    const headings = lineOf(layout, ({heading}) => [{text: heading, colour: muted}]);
    return [headings, ...items.map((item) => lineOf(layout, (column) => column.cell(item)))];
  }, [columns, items, room, muted]);
}

/** Headings and a line for each item, fitted to the width that it is given. */
export function Table<Item>(props: Props<Item>): ReactNode {
  const [ref, {columns}] = useSize();
  return (
    <Box ref={ref} width="100%" flexShrink={0}>
      <Lines rows={useRows(props, columns)} />
    </Box>
  );
}

export type ScrollTableProps<Item> = Props<Item> & {readonly list: ListState};

const POINTER = '▸ ';

/**
 * A table with a highlighted line, which takes the room that is left. `items` are only those in view, so give each
 * column a width, or it will change as the table scrolls.
 */
export function ScrollTable<Item>({list, ...table}: ScrollTableProps<Item>): ReactNode {
  const {accent} = useColours();
  const highlighted = (row: Row): Row =>
    row.map((part) => (typeof part === 'string' ? {text: part, colour: accent, bold: true} : {...part, bold: true}));
  const [headings = [], ...lines] = useRows(table, list.columns - POINTER.length).map((row, line) =>
    list.top + line - 1 === list.index ? highlighted([POINTER, ...row]) : [spaces(POINTER.length), ...row],
  );
  return (
    <Box flexDirection="column" flexGrow={1}>
      <Lines rows={[headings]} />
      <ListWindow list={list}>
        <Lines rows={lines} />
      </ListWindow>
    </Box>
  );
}
