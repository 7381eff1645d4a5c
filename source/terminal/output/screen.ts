import type {ColourDepth} from '../display.ts';
import type {Repertoire} from './ascii.ts';
import {type Canvas, isSameRow, type Stroke} from './canvas.ts';
import {Painter} from './painter.ts';
import {Typesetter} from './typesetter.ts';
import type {Writer} from './writer.ts';

/** No cursor, no wrapping at the right edge, a plain pen. */
const MODES = '\x1b[?25l\x1b[?7l\x1b[m';
const CLEAR = '\x1b[H\x1b[J';
/** With alternate scroll on, a terminal sends the mouse wheel as arrows. */
const SAVE_AND_STOP_SCROLL = '\x1b[?1007s\x1b[?1007l';
/** It is turned on first, for the terminals that cannot save a mode. That is how most of them start. */
const RESTORE_SCROLL = '\x1b[?1007h\x1b[?1007r';
const TAKE_OVER = `\x1b[?1049h${SAVE_AND_STOP_SCROLL}${MODES}${CLEAR}`;
/** Without an alternate screen, as in GNU screen or on the Linux console, the last frame would stay under the prompt. */
const HAND_BACK = `\x1b[m${CLEAR}${RESTORE_SCROLL}\x1b[?7h\x1b[?25h\x1b[?1049l`;

/** Between these a terminal holds its picture still. One that does not know them ignores them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** All that decides which cells some text becomes. */
export interface FrameFormat {
  readonly columns: number;
  readonly depth: ColourDepth;
  readonly repertoire: Repertoire;
}

const typesetters = ({columns, depth, repertoire}: FrameFormat): Record<'shown' | 'next', Typesetter> => ({
  shown: new Typesetter(columns, depth, repertoire),
  next: new Typesetter(columns, depth, repertoire),
});

/** A terminal's window, and what it shows now. */
export class Screen {
  readonly #writer: Writer;
  #typesetters: Record<'shown' | 'next', Typesetter>;
  #painter = new Painter();
  /** A row is missing when nobody knows what it shows. */
  #shown: readonly (readonly Stroke[])[] = [];
  /** Goes out with the next frame. */
  #preface = '';
  #taken = false;

  constructor(writer: Writer, format: FrameFormat) {
    this.#writer = writer;
    this.#typesetters = typesetters(format);
  }

  /** Adds bytes that draw nothing, such as a bell or a question, to the next frame. */
  include(bytes: string): void {
    if (!this.#preface.includes(bytes)) this.#preface += bytes;
  }

  /** Trusts nothing on the screen. The next frame covers every cell, but does not flash a clear one first. */
  startAfresh(format: FrameFormat): void {
    this.#typesetters = typesetters(format);
    this.#painter = new Painter();
    this.#shown = [];
    if (this.#taken) this.include(MODES);
  }

  /** Sends the cells that changed, in one write. */
  show({rows}: Canvas): void {
    if (!this.#taken) {
      this.#taken = true;
      this.#preface = TAKE_OVER + this.#preface;
      this.#painter = new Painter();
      this.#shown = rows.map(() => []);
    }
    const {shown, next} = this.#typesetters;
    let changes = '';
    for (const [row, strokes] of rows.entries()) {
      if (isSameRow(strokes, this.#shown[row])) continue;
      changes += this.#painter.paint(row, shown.set(this.#shown[row]), next.set(strokes));
    }
    const bytes = this.#preface + (changes && BEGIN_FRAME + changes + END_FRAME);
    this.#shown = [...rows];
    this.#preface = '';
    if (bytes) this.#writer.send(bytes);
  }

  /** Leaves the terminal as it was found. A later frame takes it over again. */
  handBack(): void {
    if (this.#taken) this.#writer.sendLast(HAND_BACK);
    this.#taken = false;
  }
}
