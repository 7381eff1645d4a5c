import {memoize} from '../../core/memoize.ts';
import {isNarrowText} from '../../core/text/narrow.ts';
import {graphemes, UNPRINTABLE, widthOf} from '../../core/text/text.ts';
import {asciiFor, type Repertoire} from './ascii.ts';
import {type Pen, PLAIN_PEN, penOf, SEEN_ON_A_SPACE} from './pen.ts';

/** One column of one row of the window. */
export interface ScreenCell {
  readonly text: string;
  readonly pen: Pen;
  /** The columns that the text takes. It is 0 in a cell that is covered by a wide character to its left. */
  readonly width: number;
  /** Terminals disagree about the width of this character, as they do about emoji. */
  readonly isIrregular: boolean;
}

function newNarrowCell(text: string, pen: Pen): ScreenCell {
  const isUnseen = text === ' ' && (pen.effects & SEEN_ON_A_SPACE) === 0;
  const seen = isUnseen ? penOf(PLAIN_PEN.foreground, pen.background, 0) : pen;
  return seen === pen ? {text, pen, width: 1, isIrregular: false} : narrowCell(text, seen);
}

const cellsByPen = memoize((pen: Pen) => memoize((text) => newNarrowCell(text, pen)));

/** Narrow cells that look alike are the same object, so a frame makes little garbage and compares them with `===`. */
const narrowCell = (text: string, pen: Pen): ScreenCell => cellsByPen(pen)(text);

export const BLANK = narrowCell(' ', PLAIN_PEN);

export const isSameCell = (one: ScreenCell, other: ScreenCell | undefined): boolean =>
  one === other || (one.isIrregular && one.text === other?.text && one.pen === other.pen && one.width === other.width);

function addCharacter(cells: ScreenCell[], character: string, pen: Pen, repertoire: Repertoire): void {
  const isRegular = isNarrowText(character);
  const width = isRegular ? 1 : widthOf(character);
  const standIn = !isRegular && UNPRINTABLE.test(character) ? '?' : asciiFor(character, repertoire);
  for (let part = 0; part < width; part++) {
    if (isRegular || standIn) cells.push(narrowCell(standIn ?? character, pen));
    else cells.push({text: character, pen, width: part === 0 ? width : 0, isIrregular: true});
  }
}

/** A style with its codes, a hyperlink, or a run of text. */
const TOKENS = /\x1b\[([\d:;]*)m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|([^\x1b]+)/g;

const MOST_LINES_KEPT = 4000;

function typeset(line: string, repertoire: Repertoire): readonly ScreenCell[] {
  const cells: ScreenCell[] = [];
  let pen = PLAIN_PEN;
  for (const [, codes, text] of line.matchAll(TOKENS)) {
    if (codes !== undefined) pen = pen.restyled(codes);
    if (text === undefined) continue;
    if (repertoire === 'unicode' && isNarrowText(text))
      for (const character of text) cells.push(narrowCell(character, pen));
    else for (const character of graphemes(text)) addCharacter(cells, character, pen, repertoire);
  }
  return cells;
}

/** A typesetter turns a line of styled text into cells. It is shared, since most lines are on many of a server's screens. */
export const typesetterFor = memoize((repertoire: Repertoire) =>
  memoize((line) => typeset(line, repertoire), MOST_LINES_KEPT),
);

/** Half of a wide character cannot be shown, so one that straddles the left edge of `column` becomes spaces. */
function splitAt(cells: ScreenCell[], column: number): void {
  const cell = cells[column];
  if (cell?.width !== 0) return;
  const first = cells.findLastIndex(({width}, index) => index < column && width > 0);
  cells.fill(narrowCell(' ', cell.pen), first, first + (cells[first]?.width ?? 0));
}

/** Draws a line that starts in column `x` over a row, but only from column `left` up to column `right`. */
export function overlay(row: ScreenCell[], line: readonly ScreenCell[], x: number, left: number, right: number): void {
  const start = Math.max(x, left, 0);
  const end = Math.min(x + line.length, right, row.length);
  if (start >= end) return;
  let cells = line;
  if (line[start - x]?.width === 0 || line[end - x]?.width === 0) {
    const copy = [...line];
    for (const edge of [start, end]) splitAt(copy, edge - x);
    cells = copy;
  }
  splitAt(row, start);
  splitAt(row, end);
  for (let column = start; column < end; column++) row[column] = cells[column - x] ?? BLANK;
}
