import type {Readable, Writable} from 'node:stream';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Somebody's terminal, already in raw mode: this process's own, or an SSH client's. */
export interface Terminal {
  readonly input: Readable;
  readonly output: Writable;
  /** Its own `TERM`, `COLORTERM`, `NO_COLOR`, `LANG` and so on. */
  readonly environment: Readonly<Record<string, string | undefined>>;
  size(): Size;
  /** Returns a function that stops listening. */
  onResize(listener: () => void): () => void;
  /** Hands the terminal back to the shell, and resolves after `fg`. Absent over SSH. */
  suspend?(): Promise<void>;
}
