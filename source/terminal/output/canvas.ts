import type {InkOutput} from '../ink/internals.ts';

type Clip = Parameters<InkOutput['clip']>[0];
type WriteOptions = Parameters<InkOutput['write']>[3];

/** One line of styled text that starts in column `x`, and shows only from `left` up to `right`. */
export interface Stroke {
  readonly x: number;
  readonly text: string;
  readonly left: number;
  readonly right: number;
}

const FAR_RIGHT = 0xffff;

const isSameStroke = (one: Stroke, other: Stroke | undefined): boolean =>
  one.x === other?.x && one.left === other.left && one.right === other.right && one.text === other.text;

export const isSameRow = (one: readonly Stroke[], other: readonly Stroke[] | undefined): boolean =>
  one.length === other?.length && one.every((stroke, index) => isSameStroke(stroke, other[index]));

/**
 * What Ink draws on, in place of its own `Output`. It only notes what lands on each row: most rows turn out the same
 * as in the last frame, and are never looked into.
 */
export class Canvas implements InkOutput {
  readonly rows: readonly Stroke[][];
  readonly #clips: Clip[] = [];

  constructor(height: number) {
    this.rows = Array.from({length: height}, () => []);
  }

  clip(clip: Clip): void {
    this.#clips.push(clip);
  }

  unclip(): void {
    this.#clips.pop();
  }

  write(x: number, y: number, block: string, {transformers}: WriteOptions): void {
    const styled = (line: string, index: number): string =>
      transformers.reduce((text, transform) => transform(text, index), line);
    this.place(x, y, block.split('\n').map(styled));
  }

  place(x: number, y: number, lines: readonly string[]): void {
    const {x1: left = 0, x2: right = FAR_RIGHT, y1: top = 0, y2: bottom = this.rows.length} = this.#clips.at(-1) ?? {};
    for (let index = Math.max(0, top - y); index < Math.min(lines.length, bottom - y); index++) {
      this.rows[y + index]?.push({x, text: lines[index] ?? '', left, right});
    }
  }
}
