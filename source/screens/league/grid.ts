import {sum} from '../../core/lists.ts';
import {abbreviated} from '../../core/players.ts';
import {spaces} from '../../core/text.ts';
import type {Look} from '../../ui/look.tsx';
import {fitRow, type Row, rowWidth} from '../../ui/text/spans.ts';

export interface Column<Item> {
  readonly heading: string;
  readonly width: number;
  /** Takes spare room, until it is this wide. */
  readonly growsTo?: number;
  readonly right?: boolean;
  /** A narrow window drops the most optional columns first, and never one without this. */
  readonly optional?: number;
  cell(item: Item): Row;
}

export interface Grid<Item> {
  readonly heading: Row;
  row(item: Item): Row;
}

const WIDEST_GAP = 4;
const ROOMY = 60;

const squeezed = (cell: Row, room: number): Row =>
  rowWidth(cell) <= room
    ? cell
    : cell.map((part) => (typeof part === 'string' ? abbreviated(part) : {...part, text: abbreviated(part.text)}));

/** Fits columns to a width. They depend on no item, so nothing shifts as a list scrolls. */
export function gridOf<Item>(all: readonly Column<Item>[], width: number, {colours}: Look): Grid<Item> {
  const leastGap = width < ROOMY ? 1 : 2;
  const needed = (columns: readonly Column<Item>[]): number =>
    sum(columns.map((column) => column.width + leastGap)) - leastGap;
  let kept = all;
  for (const dropped of all.filter(({optional}) => optional).sort((a, b) => (b.optional ?? 0) - (a.optional ?? 0))) {
    if (needed(kept) > width) kept = kept.filter((column) => column.optional !== dropped.optional);
  }

  let spare = Math.max(0, width - needed(kept));
  const widths = kept.map((column) => column.width);
  // One cell at a time, so that the columns that can grow share the room.
  for (let growth = 1; growth <= width; growth++) {
    for (const [place, column] of kept.entries()) {
      if (spare === 0 || column.width + growth > (column.growsTo ?? 0)) continue;
      widths[place] = column.width + growth;
      spare--;
    }
  }
  const gap = Math.min(WIDEST_GAP, leastGap + Math.floor(spare / Math.max(1, kept.length - 1)));
  // What is still left goes after the first column that can grow, so that the grid reaches both edges.
  const stretchy = kept.findIndex(({growsTo}) => growsTo !== undefined);
  widths[stretchy] = (widths[stretchy] ?? 0) + spare - (gap - leastGap) * (kept.length - 1);

  const line = (cellIn: (column: Column<Item>) => Row): Row =>
    kept.flatMap((column, place) => {
      const room = widths[place] ?? 0;
      const cell = squeezed(cellIn(column), room);
      return [
        spaces(place > 0 ? gap : 0),
        ...fitRow(column.right ? [spaces(room - rowWidth(cell)), ...cell] : cell, room),
      ];
    });
  return {
    heading: line(({heading}) => [{text: heading, colour: colours.muted}]),
    row: (item) => line((column) => column.cell(item)),
  };
}

/** Room for the longest of these numbers, and for their heading. */
export const widthFor = (heading: string, numbers: readonly number[]): number =>
  Math.max(heading.length, String(numbers.reduce((most, number) => Math.max(most, number), 0)).length);
