import type {Readable, Writable} from 'node:stream';
import type {Player} from '../../core/players/players.ts';
import {Watched} from '../../core/watched.ts';
import type {Route} from '../../session/form.ts';
import type {Size, Terminal} from '../../terminal/terminal.ts';
import {LARGEST_WINDOW} from '../limits/limits.ts';

/** What a transport provides for one command: an SSH channel, or a WebSocket. */
export interface Channel {
  /** The command line that the client sent. It is empty if they only want the lobby. */
  readonly command: string;
  readonly environment: Terminal['environment'];
  /** Absent if the client has no terminal. */
  readonly window?: ClientWindow;
  readonly input: Readable;
  /** Takes `Output` objects. A write completes only when the socket has room for more. */
  readonly output: Writable;
  /** Absent over SSH. */
  readonly tab?: Tab;
  /** `reason` is given if the server ended the command, and has been printed already. */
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

/** The size of a client's terminal. Subscribers hear of a resize at most once in `RESIZE_EVERY_MS`. */
export class ClientWindow extends Watched {
  #size: Size;
  #timer?: NodeJS.Timeout;

  constructor(size: Size) {
    super();
    this.#size = limited(size);
  }

  readonly size = (): Size => this.#size;

  resize(size: Size): void {
    this.#size = limited(size);
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.changed();
    }, RESIZE_EVERY_MS);
  }
}
