import {unlessItThrows} from '../../core/result.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Undefined for text that is not JSON. Trimming drops a byte-order mark that an editor has added. */
export const parseJson = (text: string): unknown => unlessItThrows(() => JSON.parse(text.trim()));
