import {DEFAULT_COLOUR} from './colours.ts';
import {type Pen, SEEN_ON_A_SPACE} from './pen.ts';

export const SPACE = 0x20;
/** The cell holds a character that may be wide or be made of several. Its text is kept apart. */
export const CLUSTER = 1;
/** The cell is covered by the wide character to its left. */
const COVERED = 2;
/** Differs from anything that can be drawn. */
const UNKNOWN = 3;

/** One row of the screen. Flat arrays that are filled again and again, so that drawing makes no garbage. */
export class Cells {
  readonly columns: number;
  /** A narrow character's code, or one of the marks above. */
  readonly glyphs: Uint16Array;
  readonly #effects: Uint16Array;
  readonly #foregrounds: Int32Array;
  readonly #backgrounds: Int32Array;
  readonly #clusters = new Map<number, string>();

  constructor(columns: number) {
    this.columns = columns;
    this.glyphs = new Uint16Array(columns);
    this.#effects = new Uint16Array(columns);
    this.#foregrounds = new Int32Array(columns);
    this.#backgrounds = new Int32Array(columns);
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

  put(column: number, glyph: number, pen: Pen): void {
    if (this.glyphs[column] === CLUSTER || this.glyphs[column] === COVERED) this.#removeCluster(column);
    // Spaces that look alike are stored alike, so that they are never sent again.
    const unseen = glyph === SPACE && (pen.effects & SEEN_ON_A_SPACE) === 0;
    this.glyphs[column] = glyph;
    this.#effects[column] = unseen ? 0 : pen.effects;
    this.#foregrounds[column] = unseen ? DEFAULT_COLOUR : pen.foreground;
    this.#backgrounds[column] = pen.background;
  }

  putCluster(column: number, text: string, width: number, pen: Pen): void {
    for (let part = 0; part < width; part++) this.put(column + part, part === 0 ? CLUSTER : COVERED, pen);
    this.#clusters.set(column, text);
  }

  textAt(column: number): string {
    const glyph = this.glyphs[column] ?? SPACE;
    return glyph === CLUSTER ? (this.#clusters.get(column) ?? '') : String.fromCharCode(glyph);
  }

  widthAt(column: number): number {
    let width = 1;
    while (this.glyphs[column + width] === COVERED) width++;
    return width;
  }

  /** The pen to draw a cell with. For a space, that is as much of the `current` one as would not show. */
  penAt(column: number, current: Pen): Pen {
    const effects = this.#effects[column] ?? 0;
    const background = this.#backgrounds[column] ?? DEFAULT_COLOUR;
    if (this.glyphs[column] === SPACE && effects === 0) {
      return {foreground: current.foreground, background, effects: current.effects & ~SEEN_ON_A_SPACE};
    }
    return {foreground: this.#foregrounds[column] ?? DEFAULT_COLOUR, background, effects};
  }

  isBlank(column: number): boolean {
    return this.glyphs[column] === SPACE && this.#effects[column] === 0 && this.#backgrounds[column] === DEFAULT_COLOUR;
  }

  matches(other: Cells, column: number): boolean {
    return (
      this.glyphs[column] === other.glyphs[column] &&
      this.#foregrounds[column] === other.#foregrounds[column] &&
      this.#backgrounds[column] === other.#backgrounds[column] &&
      this.#effects[column] === other.#effects[column] &&
      (this.glyphs[column] !== CLUSTER || this.#clusters.get(column) === other.#clusters.get(column))
    );
  }

  /** Half of a wide character cannot be shown, so drawing over any of it removes all of it. */
  #removeCluster(column: number): void {
    let first = column;
    while (this.glyphs[first] === COVERED) first--;
    const end = first + this.widthAt(first);
    this.glyphs.fill(SPACE, first, end);
    this.#effects.fill(0, first, end);
    this.#foregrounds.fill(DEFAULT_COLOUR, first, end);
  }
}
