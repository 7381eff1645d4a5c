import {Failure} from '../../core/failure.ts';

/** Goes by the byte-order mark, or else by the zero byte that UTF-16 puts beside a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, piece by piece, whether it was saved as UTF-8 or by PowerShell as UTF-16. */
export async function* decode(chunks: AsyncIterable<Uint8Array>, fatal = true): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);
  const read = (bytes: Uint8Array, more: boolean): string => {
    decoder ??= new TextDecoder(encodingOf(bytes), {fatal});
    try {
      return decoder.decode(bytes, {stream: more});
    } catch {
      // A guess at the code page would quietly change people's names.
      throw new Failure('The file is not UTF-8 or UTF-16 text. Save it as UTF-8.');
    }
  };
  for await (const chunk of chunks) {
    if (decoder) yield read(chunk, true);
    else {
      start = Buffer.concat([start, chunk]);
      if (start.length >= 2) yield read(start, true);
    }
  }
  yield read(decoder ? Buffer.alloc(0) : start, false);
}

export interface TextLimits {
  readonly largest: number;
  readonly tooLarge: string;
  /** For a file of keys, where only a comment can have bytes that are not UTF-8. */
  readonly isLossy?: boolean;
}

/** All of a small file. */
export async function readText(
  chunks: AsyncIterable<Uint8Array>,
  {largest, tooLarge, isLossy}: TextLimits,
): Promise<string> {
  let text = '';
  for await (const piece of decode(chunks, !isLossy)) {
    text += piece;
    if (text.length > largest) throw new Failure(tooLarge);
  }
  return text;
}
