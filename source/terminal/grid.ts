import {DEFAULT_COLOUR} from './colours.ts';
import {type Pen, SEEN_ON_A_SPACE} from './pen.ts';
import type {Size} from './terminal.ts';

export const SPACE = 0x20;
/** The cell holds a character that may be wide or be made of several. Its text is kept apart. */
export const CLUSTER = 1;
/** The cell is covered by the wide character to its left. */
export const COVERED = 2;
/** Differs from anything that can be drawn. */
const UNKNOWN = 3;

/** A screenful of cells, numbered row by row. Flat arrays, so that drawing a frame makes no garbage. */
export class Grid implements Size {
  readonly columns: number;
  readonly rows: number;
  /** A narrow character's code, or one of the marks above. */
  readonly glyphs: Uint16Array;
  readonly #effects: Uint16Array;
  readonly #foregrounds: Int32Array;
  readonly #backgrounds: Int32Array;
  readonly #clusters = new Map<number, string>();

  constructor({columns, rows}: Size) {
    this.columns = columns;
    this.rows = rows;
    this.glyphs = new Uint16Array(columns * rows);
    this.#effects = new Uint16Array(columns * rows);
    this.#foregrounds = new Int32Array(columns * rows);
    this.#backgrounds = new Int32Array(columns * rows);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(SPACE);
    this.#effects.fill(0);
    this.#foregrounds.fill(DEFAULT_COLOUR);
    this.#backgrounds.fill(DEFAULT_COLOUR);
    if (this.#clusters.size > 0) this.#clusters.clear();
  }

  forget(): void {
    this.glyphs.fill(UNKNOWN);
  }

  put(cell: number, glyph: number, pen: Pen): void {
    if (this.glyphs[cell] === CLUSTER || this.glyphs[cell] === COVERED) this.#removeCluster(cell);
    // Spaces that look alike are stored alike, so that they are never sent again.
    const unseen = glyph === SPACE && (pen.effects & SEEN_ON_A_SPACE) === 0;
    this.glyphs[cell] = glyph;
    this.#effects[cell] = unseen ? 0 : pen.effects;
    this.#foregrounds[cell] = unseen ? DEFAULT_COLOUR : pen.foreground;
    this.#backgrounds[cell] = pen.background;
  }

  putCluster(cell: number, text: string, width: number, pen: Pen): void {
    for (let part = 0; part < width; part++) this.put(cell + part, part === 0 ? CLUSTER : COVERED, pen);
    this.#clusters.set(cell, text);
  }

  textAt(cell: number): string {
    const glyph = this.glyphs[cell] ?? SPACE;
    return glyph === CLUSTER ? (this.#clusters.get(cell) ?? '') : String.fromCharCode(glyph);
  }

  widthAt(cell: number): number {
    let width = 1;
    while (this.glyphs[cell + width] === COVERED) width++;
    return width;
  }

  /** The pen to draw a cell with. For a space, that is as much of the `current` one as would not show. */
  penAt(cell: number, current: Pen): Pen {
    const effects = this.#effects[cell] ?? 0;
    const background = this.#backgrounds[cell] ?? DEFAULT_COLOUR;
    if (this.glyphs[cell] === SPACE && effects === 0) {
      return {foreground: current.foreground, background, effects: current.effects & ~SEEN_ON_A_SPACE};
    }
    return {foreground: this.#foregrounds[cell] ?? DEFAULT_COLOUR, background, effects};
  }

  isBlank(cell: number): boolean {
    return this.glyphs[cell] === SPACE && this.#effects[cell] === 0 && this.#backgrounds[cell] === DEFAULT_COLOUR;
  }

  matches(other: Grid, cell: number): boolean {
    return (
      this.glyphs[cell] === other.glyphs[cell] &&
      this.#foregrounds[cell] === other.#foregrounds[cell] &&
      this.#backgrounds[cell] === other.#backgrounds[cell] &&
      this.#effects[cell] === other.#effects[cell] &&
      (this.glyphs[cell] !== CLUSTER || this.#clusters.get(cell) === other.#clusters.get(cell))
    );
  }

  /** Half of a wide character cannot be shown, so drawing over any of it removes all of it. */
  #removeCluster(cell: number): void {
    let first = cell;
    while (this.glyphs[first] === COVERED) first--;
    const end = first + this.widthAt(first);
    this.glyphs.fill(SPACE, first, end);
    this.#effects.fill(0, first, end);
    this.#foregrounds.fill(DEFAULT_COLOUR, first, end);
  }
}
