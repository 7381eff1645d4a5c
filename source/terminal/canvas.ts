import {isNarrow} from '../core/narrow.ts';
import {graphemes, UNPRINTABLE, widthOf} from '../core/text.ts';
import {asciiFor, type Repertoire} from './ascii.ts';
import type {ColourDepth} from './display.ts';
import {type Grid, SPACE} from './grid.ts';
import type {InkOutput} from './ink-internals.ts';
import {ESCAPE, endOfStyle} from './measure.ts';
import {applyCodes, type Pen, plainPen} from './pen.ts';

type Clip = Parameters<InkOutput['clip']>[0];
type WriteOptions = Parameters<InkOutput['write']>[3];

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

/** What Ink draws on, in place of its own `Output`. Text goes straight into cells, as this terminal can show it. */
export class Canvas implements InkOutput {
  readonly #grid: Grid;
  readonly #depth: ColourDepth;
  readonly #repertoire: Repertoire;
  readonly #clips: Clip[] = [];
  /** The line being drawn: the number of its row's first cell, and the columns that it may use. */
  #rowStart = 0;
  #left = 0;
  #right = 0;

  constructor(grid: Grid, depth: ColourDepth, repertoire: Repertoire) {
    this.#grid = grid;
    this.#depth = depth;
    this.#repertoire = repertoire;
  }

  clip(clip: Clip): void {
    this.#clips.push(clip);
  }

  unclip(): void {
    this.#clips.pop();
  }

  write(x: number, y: number, text: string, {transformers}: WriteOptions): void {
    const {columns, rows} = this.#grid;
    const {x1 = 0, x2 = columns, y1 = 0, y2 = rows} = this.#clips.at(-1) ?? {};
    this.#left = Math.max(x1, 0);
    this.#right = Math.min(x2, columns);
    const lines = text.split('\n');
    for (let index = Math.max(0, y1 - y, -y); index < Math.min(lines.length, y2 - y, rows - y); index++) {
      let line = lines[index] ?? '';
      for (const transform of transformers) line = transform(line, index);
      this.#rowStart = (y + index) * columns;
      this.#drawLine(x, line.includes('\x1b]') ? line.replace(LINK, '') : line);
    }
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
    this.#grid.put(this.#rowStart + x, swapped?.charCodeAt(0) ?? code, pen);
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
      this.#grid.putCluster(this.#rowStart + x, character, width, pen);
    } else {
      for (let part = 0; part < width; part++) this.#drawNarrow(x + part, swapped?.charCodeAt(0) ?? SPACE, pen);
    }
    return width;
  }
}
