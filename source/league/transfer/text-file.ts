import {createReadStream, statSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {Failure} from '../../core/result.ts';
import {printable} from '../../core/text/text.ts';
import {causeOf} from '../storage/disk.ts';

interface TextLimits {
  /** In bytes. */
  readonly largest: number;
  readonly tooLarge: string;
  /** For a file of keys, where only a comment can have bytes that are not UTF-8. */
  readonly isLossy?: boolean;
}

/** Goes by the byte-order mark, or else by the zero byte that UTF-16 puts beside a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A whole file's text, whether the file was saved as UTF-8 or by PowerShell as UTF-16. */
export async function readText(stream: AsyncIterable<Uint8Array>, limits: TextLimits): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.largest) throw new Failure(limits.tooLarge);
    chunks.push(chunk);
  }
  const decoder = new TextDecoder(encodingOf(Buffer.concat(chunks, Math.min(size, 2))), {fatal: !limits.isLossy});
  try {
    // Node cannot decode hundreds of megabytes of UTF-16 in one call.
    return [...chunks.splice(0).map((chunk) => decoder.decode(chunk, {stream: true})), decoder.decode()].join('');
  } catch {
    // A guess at the code page would quietly change people's names.
    throw new Failure('The file is not UTF-8 or UTF-16 text. Save it as UTF-8.');
  }
}

/** Reads a file that was named on the command line. If there is an `input`, a path of - means that. */
export async function readTextFile(path: string, limits: TextLimits, input?: Readable): Promise<string> {
  try {
    if (input && path === '-') return await readText(input, limits);
    if (statSync(path).size > limits.largest) throw new Failure(limits.tooLarge);
    return await readText(createReadStream(path), limits);
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot read ${printable(path)}: ${causeOf(error)}.`);
  }
}
