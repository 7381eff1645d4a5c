import type {Writable} from 'node:stream';
import {Grid} from './grid.ts';
import {Painter} from './painter.ts';
import type {Size} from './terminal.ts';

/** The alternate screen, no cursor, no wrapping at the right edge, a plain pen. */
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[m';
const HAND_BACK = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CLEAR = '\x1b[H\x1b[J';

/** Between these a terminal holds its picture still. One that does not know them ignores them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';

/** A terminal's window: what it shows now, and the line that leads to it. */
export class Screen {
  readonly #output: Writable;
  readonly #onReady: () => void;
  #painter = new Painter();
  #shown: Grid;
  #spare: Grid;
  /** Goes out with the next frame. */
  #preface = '';
  #taken = false;
  #sending = false;

  /** `onReady` is called each time the line has taken a frame. */
  constructor(output: Writable, size: Size, onReady: () => void) {
    this.#output = output;
    this.#onReady = onReady;
    this.#shown = new Grid(size);
    this.#spare = new Grid(size);
  }

  /** The last frame is still on its way. Drawing now would only queue a picture that is about to go stale. */
  get isBehind(): boolean {
    return this.#sending;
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
    this.include('\x1b[?25l\x1b[?7l\x1b[m');
  }

  /** Lets `draw` fill an empty grid, then sends the cells that changed, in one write. */
  show(draw: (grid: Grid) => void): void {
    const next = this.#spare;
    next.clear();
    draw(next);
    if (!this.#taken) {
      this.#taken = true;
      this.#preface = TAKE_OVER + CLEAR + this.#preface;
      this.#shown.clear();
      this.#painter = new Painter();
    }
    const changes = this.#painter.paint(this.#shown, next);
    const bytes = this.#preface + (changes && BEGIN_FRAME + changes + END_FRAME);
    this.#spare = this.#shown;
    this.#shown = next;
    this.#preface = '';
    if (bytes === '' || !this.#output.writable) return;
    this.#sending = true;
    this.#output.write(bytes, this.#onSent);
  }

  /** Leaves the terminal as it was found. A later frame takes it over again. */
  handBack(): void {
    if (this.#taken && this.#output.writable) this.#output.write(HAND_BACK);
    this.#taken = false;
  }

  readonly #onSent = (): void => {
    this.#sending = false;
    this.#onReady();
  };
}
