import stringWidth from 'string-width';
import {isNarrowText} from './narrow.ts';

/** Characters that would move the cursor, reorder the line or start an escape sequence. */
export const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a reader counts them. */
export function graphemes(text: string): string[] {
  if (isNarrowText(text)) return [...text];
  // Made on first use: a segmenter takes longer to load than most commands take to run.
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({segment}) => segment);
}

/** How many terminal columns the text takes. */
export const widthOf = (text: string): number => (isNarrowText(text) ? text.length : stringWidth(text));

/** Shortens text to at most `width` columns, with an ellipsis where it was cut. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  if (width <= 0) return '';
  if (isNarrowText(text)) return `${text.slice(0, width - 1)}…`;
  let kept = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    used += widthOf(grapheme);
    if (used >= width) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export const padEnd = (text: string, width: number): string => text + spaces(width - widthOf(text));

export const padStart = (text: string, width: number): string => spaces(width - widthOf(text)) + text;

/** Joins each part to the last line if it fits there, and otherwise adds the lines that `linesFor` gives. */
function fill(parts: readonly string[], joint: string, width: number, linesFor: (part: string) => string[]): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + joint + part) <= width) lines[lines.length - 1] = last + joint + part;
    else lines.push(...linesFor(part));
  }
  return lines;
}

/** A word that is wider than a line, such as a path or a sentence in Chinese, is split between characters. */
const piecesOf = (word: string, width: number): string[] =>
  widthOf(word) <= width ? [word] : fill(graphemes(word), '', width, (character) => [character]);

/** Breaks a paragraph into lines of at most `width` columns, at spaces where it can. Nothing is left out. */
export const wrap = (paragraph: string, width: number): string[] =>
  fill(paragraph.split(' '), ' ', width, (word) => piecesOf(word, width));

/** Quotes what someone typed, so that a message can repeat it safely. */
export const quote = (typed: string): string => `"${clip(printable(typed.slice(0, 200)), 40)}"`;

export const shellQuoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

export const printable = (text: string): string => text.replace(new RegExp(UNPRINTABLE, 'g'), '?');

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

export const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** "1, 3 or 5". */
export const either = (items: readonly (string | number)[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items.at(-1)}` : items.join('');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
