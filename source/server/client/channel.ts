import type {Readable, Writable} from 'node:stream';
import type {Player} from '../../core/players/players.ts';
import type {Route} from '../../session/form.ts';
import type {Size, Terminal} from '../../terminal/terminal.ts';
import {LARGEST_WINDOW} from '../limits/limits.ts';

/** What a transport provides for one command: an SSH channel, or a WebSocket. */
export interface Channel {
  /** Empty for the lobby. */
  readonly command: string;
  readonly environment: Terminal['environment'];
  /** Absent without a terminal. */
  readonly window?: ClientWindow;
  readonly input: Readable;
  /** Takes `Output` objects. A write completes only when the socket has room for more. */
  readonly output: Writable;
  /** Only a browser has one. */
  readonly tab?: Tab;
  /** `reason` has been printed already. It is there if the server ended the command. */
  close(status: number, reason?: string): void;
}

/** Standard error shares the queue with standard output, so that the two stay in order. */
export type Output = string | {readonly error: string};

/** What is remembered about a browser tab between its connections, so that a reload returns to the same place. */
export interface Tab {
  guest?: Player;
  routes?: readonly Route[];
}

/** Dragging a window's corner sends a stream of sizes, and each would cost a whole frame. */
const RESIZE_EVERY_MS = 50;

const limited = ({columns, rows}: Size): Size => ({
  columns: Math.min(columns, LARGEST_WINDOW.columns),
  rows: Math.min(rows, LARGEST_WINDOW.rows),
});

/** The size of a client's terminal. */
export class ClientWindow {
  readonly #listeners = new Set<() => void>();
  #size: Size;
  #isNotifying = false;

  constructor(size: Size) {
    this.#size = limited(size);
  }

  readonly size = (): Size => this.#size;

  readonly onResize = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  resize(size: Size): void {
    this.#size = limited(size);
    if (this.#isNotifying) return;
    this.#isNotifying = true;
    setTimeout(() => {
      this.#isNotifying = false;
      for (const listener of this.#listeners) listener();
    }, RESIZE_EVERY_MS);
  }
}
