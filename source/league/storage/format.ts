import {Failure} from '../../core/failure.ts';
import {printable} from '../../core/text.ts';

/** The version of everything in the data folder. Each file carries it. */
export const FORMAT = 2;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Stops at anything that a later version wrote, before it can be mistaken for damage and repaired. */
export function refuseNewerFormat(stored: unknown, path: string): void {
  if (!isObject(stored) || typeof stored.format !== 'number' || stored.format <= FORMAT) return;
  throw new Failure(
    `${printable(path)} is from a newer tuckshop (format ${stored.format}, and this one reads ${FORMAT}). ` +
      'Nothing was changed: please upgrade.',
  );
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
