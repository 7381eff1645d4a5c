import type {Readable} from 'node:stream';
import {StringDecoder} from 'node:string_decoder';

/** No answer or position is near this long. The rest of a longer line is dropped, so memory stays bounded. */
const LONGEST_LINE = 4096;

/** PowerShell writes UTF-16, whose byte-order mark starts with a byte that UTF-8 never has. */
const isUtf16 = (bytes: Buffer): boolean => bytes[0] === 0xff;

/** The trimmed lines of a stream, as many at a time as arrive together, however they end, in UTF-8 or UTF-16. */
export async function* lineBatchesOf(input: Readable): AsyncGenerator<string[], void> {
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

export async function* linesOf(input: Readable): AsyncGenerator<string, void> {
  for await (const lines of lineBatchesOf(input)) yield* lines;
}
