import {padEnd, padStart, widthOf} from '../core/text.ts';

export interface Column<Item> {
  readonly heading: string;
  readonly cell: (item: Item) => string | number;
  readonly right?: boolean;
}

/** A line of headings and a line for each item, lined up even where names hold wide characters. */
export function alignedLines<Item>(columns: readonly Column<Item>[], items: readonly Item[]): string[] {
  const padded = columns.map(({heading, cell, right}) => {
    const texts = [heading, ...items.map((item) => String(cell(item)))];
    const width = texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);
    return texts.map((text) => (right ? padStart : padEnd)(text, width));
  });
  return Array.from({length: items.length + 1}, (_, line) =>
    padded
      .map((texts) => texts[line])
      .join('  ')
      .trimEnd(),
  );
}

export const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');
