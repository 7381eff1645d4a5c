import {isNarrow} from '../../core/text/narrow.ts';
import {graphemes, UNPRINTABLE, widthOf} from '../../core/text/text.ts';
import type {ColourDepth} from '../display.ts';
import {asciiFor, type Repertoire} from './ascii.ts';
import type {Stroke} from './canvas.ts';
import {Cells, SPACE} from './cells.ts';
import {ESCAPE, endOfStyle} from './measure.ts';
import {applyCodes, type Pen, plainPen} from './pen.ts';

const LINK = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

function codesIn(text: string, start: number, end: number): number[] {
  const codes: number[] = [];
  let code = 0;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit > 9) codes.push(code);
    code = digit > 9 ? 0 : code * 10 + digit;
  }
  codes.push(code);
  return codes;
}

/** Turns a row's styled text into cells, as one terminal can show them. */
export class Typesetter {
  readonly #cells: Cells;
  readonly #depth: ColourDepth;
  readonly #repertoire: Repertoire;
  /** The columns that the stroke in hand may use. */
  #left = 0;
  #right = 0;

  constructor(columns: number, depth: ColourDepth, repertoire: Repertoire) {
    this.#cells = new Cells(columns);
    this.#depth = depth;
    this.#repertoire = repertoire;
  }

  /** The cells are good until the next call. With no strokes to go by, they match nothing. */
  set(strokes: readonly Stroke[] | undefined): Cells {
    this.#cells.clear();
    if (!strokes) this.#cells.forget();
    for (const {x, text, left, right} of strokes ?? []) {
      this.#left = Math.max(left, 0);
      this.#right = Math.min(right, this.#cells.columns);
      this.#drawLine(x, text.includes('\x1b]') ? text.replace(LINK, '') : text);
    }
    return this.#cells;
  }

  #drawLine(start: number, line: string): void {
    const pen = plainPen();
    let x = start;
    for (let at = 0; at < line.length && x < this.#right; ) {
      if (line.charCodeAt(at) === ESCAPE) {
        const end = endOfStyle(line, at);
        if (end > 0) applyCodes(pen, codesIn(line, at + 2, end), this.#depth);
        at = Math.max(at, end) + 1;
        continue;
      }
      let end = at;
      while (end < line.length && isNarrow(line.charCodeAt(end))) end++;
      if (end === line.length || line.charCodeAt(end) === ESCAPE) {
        while (at < end) this.#drawNarrow(x++, line.charCodeAt(at++), pen);
        continue;
      }
      while (end < line.length && line.charCodeAt(end) !== ESCAPE) end++;
      for (const character of graphemes(line.slice(at, end))) x += this.#drawAny(x, character, pen);
      at = end;
    }
  }

  #drawNarrow(x: number, code: number, pen: Pen): void {
    if (x < this.#left || x >= this.#right) return;
    const safe = code < 0x7f || this.#repertoire === 'unicode';
    const swapped = safe ? undefined : asciiFor(String.fromCharCode(code), this.#repertoire);
    this.#cells.put(x, swapped?.charCodeAt(0) ?? code, pen);
  }

  /** Returns the columns that the character takes. */
  #drawAny(x: number, character: string, pen: Pen): number {
    if (character.length === 1 && isNarrow(character.charCodeAt(0))) {
      this.#drawNarrow(x, character.charCodeAt(0), pen);
      return 1;
    }
    const width = widthOf(character);
    if (width === 0) return 0;
    const swapped = UNPRINTABLE.test(character) ? '?' : asciiFor(character, this.#repertoire);
    if (swapped === undefined && x >= this.#left && x + width <= this.#right) {
      this.#cells.putCluster(x, character, width, pen);
    } else {
      for (let part = 0; part < width; part++) this.#drawNarrow(x + part, swapped?.charCodeAt(0) ?? SPACE, pen);
    }
    return width;
  }
}
