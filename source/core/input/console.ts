import type {Readable} from 'node:stream';
import {StringDecoder} from 'node:string_decoder';

/** No answer or position is near this long. The rest of a longer line is dropped, so memory stays bounded. */
const LONGEST_LINE = 4096;

/** PowerShell writes UTF-16, whose byte-order mark starts with a byte that UTF-8 never has. */
const isUtf16 = (bytes: Buffer): boolean => bytes[0] === 0xff;

/** A UTF-8 or UTF-16 stream's trimmed lines, with any line ending. Each batch holds the lines that arrived together. */
export async function* readLineBatches(input: Readable): AsyncGenerator<string[], void> {
  let decoder: StringDecoder | undefined;
  let unfinished = '';
  let afterReturn = false;
  // An SSH channel is read and written through one stream, which must outlive the end of its input.
  for await (const chunk of input.iterator({destroyOnReturn: false})) {
    const bytes = Buffer.from(chunk);
    decoder ??= new StringDecoder(isUtf16(bytes) ? 'utf16le' : 'utf8');
    const text = decoder.write(bytes);
    const lines = (unfinished + text.slice(afterReturn && text.startsWith('\n') ? 1 : 0)).split(/\r\n|\r|\n/);
    if (text !== '') afterReturn = text.endsWith('\r');
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    yield lines.map((line) => line.slice(0, LONGEST_LINE).trim());
  }
  if (unfinished.trim() !== '') yield [unfinished.trim()];
}

export async function* readLines(input: Readable): AsyncGenerator<string, void> {
  for await (const lines of readLineBatches(input)) yield* lines;
}

/** Clears a progress line, for a console that `showsProgress`. */
export const ERASE_LINE = '\r\x1b[K';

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
  /** Turns the terminal's echo of typed text off, or back on. */
  hideTyping(hidden: boolean): void;
}
