import {clamp, sum} from '../lists.ts';
import {padEnd, padStart, widthOf} from './text.ts';

export interface Column<Item, Cell = string | number> {
  readonly heading: string;
  /** A shorter heading, for when the full headings do not fit. */
  readonly short?: string;
  /** By default the column is as wide as its widest cell. */
  readonly width?: number;
  /** The column takes spare room until it is this wide. */
  readonly growsTo?: number;
  readonly right?: boolean;
  /** A narrow table drops the most optional columns first, and never drops a column without this number. */
  readonly optional?: number;
  cell(item: Item): Cell;
}

export interface TableLayout<Item, Cell> {
  readonly columns: readonly (Column<Item, Cell> & {readonly width: number})[];
  readonly gap: number;
}

const GAP = 2;
const WIDEST_GAP = 3;
/** In less room than this, the gaps narrow before any column is dropped. */
const ROOMY = 60;

/** Decides which columns a table shows and how wide. Without `room`, every column is shown in full. */
export function layOutTable<Item, Cell>(
  all: readonly Column<Item, Cell>[],
  items: readonly Item[],
  cellWidth: (cell: Cell) => number,
  room?: number,
): TableLayout<Item, Cell> {
  const sized = (column: Column<Item, Cell>, heading = column.heading) => {
    const widest = (most: number, item: Item): number => Math.max(most, cellWidth(column.cell(item)));
    return {...column, heading, width: column.width ?? items.reduce(widest, widthOf(heading))};
  };
  let columns = all.map((column) => sized(column));
  if (room === undefined) return {columns, gap: GAP};

  const spare = (gap: number): number => room - sum(columns.map(({width}) => width + gap)) + gap;
  const leastGap = room < ROOMY ? 1 : GAP;
  if (spare(GAP) < 0) columns = all.map((column) => sized(column, column.short));
  for (const dropped of all.flatMap(({optional}) => optional ?? []).sort((one, other) => other - one)) {
    if (spare(leastGap) < 0) columns = columns.filter(({optional}) => optional !== dropped);
  }

  // Widths grow by one at a time, so that the columns that can grow share the room.
  const growing = () => columns.filter(({width, growsTo = 0}) => width < growsTo);
  while (spare(leastGap) > 0 && growing().length > 0) {
    for (const column of growing().slice(0, spare(leastGap))) column.width += 1;
  }
  const gap = clamp(Math.floor(spare(0) / Math.max(1, columns.length - 1)), 0, WIDEST_GAP);
  // The first column that can grow takes what is left, so that the table reaches both edges.
  const stretchy = columns.find(({growsTo}) => growsTo !== undefined);
  if (stretchy) stretchy.width += spare(gap);
  return {columns, gap};
}

/** A line of headings and a line for each item, lined up even where names hold wide characters. */
export function tableLines<Item>(all: readonly Column<Item>[], items: readonly Item[], room?: number): string[] {
  const {columns, gap} = layOutTable(all, items, (cell) => widthOf(String(cell)), room);
  const line = (cellIn: (column: Column<Item>) => string | number): string =>
    columns
      .map((column) => (column.right ? padStart : padEnd)(String(cellIn(column)), column.width))
      .join(' '.repeat(gap))
      .trimEnd();
  return [line(({heading}) => heading), ...items.map((item) => line((column) => column.cell(item)))];
}
