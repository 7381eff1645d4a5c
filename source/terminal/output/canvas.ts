/** The part of the window that may be drawn on. */
export interface Clip {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export const UNCLIPPED: Clip = {left: 0, right: 0xffff, top: 0, bottom: 0xffff};

/** One line of styled text that starts in column `x`, and shows only from `left` up to `right`. */
export interface Stroke {
  /** What drew it. */
  readonly owner: object;
  readonly x: number;
  readonly text: string;
  readonly left: number;
  readonly right: number;
}

const isSameStroke = (one: Stroke, other: Stroke | undefined): boolean =>
  one.x === other?.x && one.left === other.left && one.right === other.right && one.text === other.text;

export const isSameRow = (one: readonly Stroke[], other: readonly Stroke[] | undefined): boolean =>
  one === other || (one.length === other?.length && one.every((stroke, index) => isSameStroke(stroke, other[index])));

/**
 * What a frame is drawn on, in place of Ink's `Output`. It only notes what lands on each row: most rows turn out the same
 * as in the last frame, and are never looked into.
 */
export class Canvas {
  readonly rows: Stroke[][];

  constructor(height: number) {
    this.rows = Array.from({length: height}, () => []);
  }

  place(owner: object, x: number, y: number, lines: readonly string[], {left, right, top, bottom}: Clip): void {
    for (let index = Math.max(0, top - y); index < Math.min(lines.length, bottom - y); index++) {
      this.rows[y + index]?.push({owner, x, text: lines[index] ?? '', left, right});
    }
  }

  /** Changes the text that `owner` placed from row `y` down. A row that changes is a new array, so old frames hold. */
  replace(owner: object, y: number, lines: readonly string[]): void {
    for (const [index, text] of lines.entries()) {
      const row = this.rows[y + index];
      const isStale = (stroke: Stroke): boolean => stroke.owner === owner && stroke.text !== text;
      if (row?.some(isStale))
        this.rows[y + index] = row.map((stroke) => (isStale(stroke) ? {...stroke, text} : stroke));
    }
  }
}
