import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text/text.ts';
import {FORMAT} from './schema.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Stops at anything that a later version wrote, before it can be mistaken for damage and repaired. */
export function refuseNewerFormat(format: unknown, path: string): void {
  if (typeof format !== 'number' || format <= FORMAT) return;
  throw new Failure(
    `${printable(path)} is from a newer tuckshop (format ${format}, and this one reads ${FORMAT}). ` +
      'Nothing was changed: please upgrade.',
  );
}

export const notOurs = (path: string): Failure =>
  new Failure(
    `${printable(path)} was not written by tuckshop, which needs that name for a file of its own. ` +
      'Nothing was changed. Choose another folder with --home.',
  );

/** Undefined for text that is not JSON. Trimming drops a byte-order mark that an editor has added. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
