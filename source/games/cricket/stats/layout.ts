import {tableLines} from '../../../core/table.ts';
import {wrap} from '../../../core/text.ts';
import type {SheetLine} from '../../game.ts';

const BLANK: SheetLine = {text: ''};

export const paragraph = (text: string, width: number, tone?: SheetLine['tone']): SheetLine[] =>
  wrap(text, width).map((line) => ({text: line, tone}));

/** A label and its items with commas between them, broken only between one item and the next. */
export function list(label: string, items: readonly string[], width: number): SheetLine[] {
  const lines = [`${label}:`];
  items.forEach((item, index) => {
    const text = index < items.length - 1 ? `${item},` : item;
    const longer = `${lines.at(-1)} ${text}`;
    if (longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(`  ${text}`);
  });
  return lines.map((text) => ({text}));
}

/** Sections one after another, with a blank line between each and the next. */
export const sections = (parts: readonly (readonly SheetLine[])[]): SheetLine[] =>
  parts.flatMap((part, index) => (index === 0 ? part : [BLANK, ...part]));

export interface Column {
  readonly heading: string;
  /** For when the full headings do not fit. */
  readonly short?: string;
  /** Words start at the left, and figures end at the right. */
  readonly words?: boolean;
}

/** A heading line and a line for each row. */
export function table(columns: readonly Column[], rows: readonly (readonly string[])[], width: number): SheetLine[] {
  const reading = columns.map((column, place) => ({
    ...column,
    right: !column.words,
    cell: (row: readonly string[]) => row[place] ?? '',
  }));
  return tableLines(reading, rows, width).map((text, line) => (line === 0 ? {text, tone: 'muted'} : {text}));
}

export const BATSMAN: Column = {heading: 'Batsman', words: true};
export const BOWLER: Column = {heading: 'Bowler', words: true};
export const TEAM: Column = {heading: 'Team', words: true};
export const RUNS: Column = {heading: 'Runs', short: 'R'};
export const BALLS_FACED: Column = {heading: 'Balls', short: 'B'};
export const STRIKE_RATE: Column = {heading: 'Strike rate', short: 'SR'};
export const AVERAGE: Column = {heading: 'Average', short: 'Avg'};
export const OVERS_BOWLED: Column = {heading: 'Overs', short: 'O'};
export const WICKETS_TAKEN: Column = {heading: 'Wickets', short: 'W'};
export const ECONOMY: Column = {heading: 'Economy', short: 'Econ'};
