import {Grid} from './grid.ts';
import type {Line} from './line.ts';
import {Painter} from './painter.ts';
import type {Size} from './terminal.ts';

/** No cursor, no wrapping at the right edge, a plain pen. */
const MODES = '\x1b[?25l\x1b[?7l\x1b[m';
const TAKE_OVER = `\x1b[?1049h${MODES}\x1b[H\x1b[J`;
const HAND_BACK = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Between these a terminal holds its picture still. One that does not know them ignores them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** A terminal's window, and what it shows now. */
export class Screen {
  readonly #line: Line;
  #painter = new Painter();
  #shown: Grid;
  #spare: Grid;
  /** Goes out with the next frame. */
  #preface = '';
  #taken = false;

  constructor(line: Line, size: Size) {
    this.#line = line;
    this.#shown = new Grid(size);
    this.#spare = new Grid(size);
  }

  /** Adds bytes that draw nothing, such as a bell or a question, to the next frame. */
  include(bytes: string): void {
    if (!this.#preface.includes(bytes)) this.#preface += bytes;
  }

  /** Nothing on the screen can be trusted. The next frame covers every cell, but does not flash a clear one first. */
  forget(size: Size): void {
    if (size.columns !== this.#shown.columns || size.rows !== this.#shown.rows) {
      this.#shown = new Grid(size);
      this.#spare = new Grid(size);
    }
    this.#shown.forget();
    this.#painter = new Painter();
    this.include(MODES);
  }

  /** Lets `draw` fill an empty grid, then sends the cells that changed, in one write. */
  show(draw: (grid: Grid) => void): void {
    const next = this.#spare;
    next.clear();
    draw(next);
    if (!this.#taken) {
      this.#taken = true;
      this.#preface = TAKE_OVER + this.#preface;
      this.#shown.clear();
      this.#painter = new Painter();
    }
    const changes = this.#painter.paint(this.#shown, next);
    const bytes = this.#preface + (changes && BEGIN_FRAME + changes + END_FRAME);
    this.#spare = this.#shown;
    this.#shown = next;
    this.#preface = '';
    if (bytes) this.#line.send(bytes);
  }

  /** Leaves the terminal as it was found. A later frame takes it over again. */
  handBack(): void {
    if (this.#taken) this.#line.sendLast(HAND_BACK);
    this.#taken = false;
  }
}
