import type {Readable} from 'node:stream';

/** Where a command reads and prints: this process's own streams, or an SSH client's. */
export interface Console {
  readonly input: Readable;
  /** A person is typing at a terminal, which shows their answers itself. */
  readonly interactive: boolean;
  /** Resolves when the reader is ready for more, so that a long report can wait for a slow pipe. */
  print(text: string): Promise<void>;
  printError(text: string): void;
  /** Whether `printError` reaches a terminal, where a progress line can be rewritten in place. */
  readonly showsProgress: boolean;
  /** Aborted when an SSH client has gone, so that nothing goes on waiting or working for it. */
  readonly gone?: AbortSignal;
  /** Stops or restarts the terminal's showing what is typed. */
  hideTyping(hidden: boolean): void;
}
