import type {Size} from '../terminal.ts';
import type {Repertoire} from './ascii.ts';
import {BLANK, overlay, type ScreenCell, typesetterFor} from './cells.ts';
import {Painter} from './painter.ts';

/** No cursor, no wrapping at the right edge, and the default text style. */
const MODES = '\x1b[?25l\x1b[?7l\x1b[m';
const CLEAR = '\x1b[H\x1b[J';
/** With alternate scroll on, a terminal sends the mouse wheel as arrows. */
const SAVE_AND_STOP_SCROLL = '\x1b[?1007s\x1b[?1007l';
/** Some terminals cannot restore a saved mode, so alternate scroll is first turned on, which is the usual default. */
const RESTORE_SCROLL = '\x1b[?1007h\x1b[?1007r';
const TAKE_OVER = `\x1b[?1049h${SAVE_AND_STOP_SCROLL}${MODES}${CLEAR}`;
/** Without an alternate screen, as in GNU screen or on the Linux console, the last frame would stay under the prompt. */
const HAND_BACK = `\x1b[m${CLEAR}${RESTORE_SCROLL}\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Synchronised output: a terminal shows nothing new between these two. Older terminals ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

export interface Clip {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Lines of styled text, with the window's column and row of their top left corner. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly string[];
  readonly clip: Clip;
}

const lineOn = (row: number, {y, lines, clip}: Block): string | undefined =>
  row >= Math.max(y, clip.top) && row < clip.bottom ? lines[row - y] : undefined;

/** The rows that may look different in the next frame. A block that has not changed is the same object in both. */
function changedRows(shown: readonly Block[], next: readonly Block[], rows: number): boolean[] {
  const changed: boolean[] = Array(rows).fill(false);
  for (let index = 0; index < Math.max(shown.length, next.length); index++) {
    const [before, after] = [shown[index], next[index]];
    if (before === after) continue;
    const hasMoved =
      before?.x !== after?.x || before?.clip.left !== after?.clip.left || before?.clip.right !== after?.clip.right;
    for (let row = 0; row < rows; row++) {
      const line = before && lineOn(row, before);
      changed[row] ||= line !== (after && lineOn(row, after)) || (hasMoved && line !== undefined);
    }
  }
  return changed;
}

/** A terminal's window, and what it shows now. */
export class Screen {
  #painter = new Painter();
  #blocks: readonly Block[] = [];
  /** A row is missing when we do not know what the terminal shows there. */
  #rows: ScreenCell[][] = [];
  /** Bytes that go out at the start of the next frame. */
  #preface = '';
  #hasTakenOver = false;

  /** Adds bytes that draw nothing, such as a bell or a query, to the next frame. */
  include(bytes: string): void {
    if (!this.#preface.includes(bytes)) this.#preface += bytes;
  }

  /** Forgets what is on the screen, as after a resize. The next frame covers every cell, without the flash of clearing. */
  startAfresh(): void {
    this.#painter = new Painter();
    this.#rows = [];
    if (this.#hasTakenOver) this.include(MODES);
  }

  /** The bytes that draw the cells that changed. Later blocks cover earlier ones. */
  show(blocks: readonly Block[], {columns, rows}: Size, repertoire: Repertoire): string {
    if (!this.#hasTakenOver) {
      this.startAfresh();
      this.#hasTakenOver = true;
      this.#preface = TAKE_OVER + this.#preface;
      this.#blocks = [];
      this.#rows = Array.from({length: rows}, () => Array(columns).fill(BLANK));
    }
    const typeset = typesetterFor(repertoire);
    const changed = changedRows(this.#blocks, blocks, rows);
    let changes = '';
    for (let row = 0; row < rows; row++) {
      const shown = this.#rows[row];
      if (shown && !changed[row]) continue;
      const next = Array(columns).fill(BLANK);
      for (const block of blocks) {
        const line = lineOn(row, block);
        if (line) overlay(next, typeset(line), block.x, block.clip.left, block.clip.right);
      }
      changes += this.#painter.paint(row, shown ?? [], next);
      this.#rows[row] = next;
    }
    const bytes = this.#preface + (changes && BEGIN_FRAME + changes + END_FRAME);
    this.#blocks = blocks;
    this.#preface = '';
    return bytes;
  }

  /** The bytes that leave the terminal as it was found. A later frame takes it over again. */
  handBack(): string {
    const bytes = this.#hasTakenOver ? HAND_BACK : '';
    this.#hasTakenOver = false;
    return bytes;
  }
}
