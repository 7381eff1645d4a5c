import {clamp, range} from '../../core/lists.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' __..==##';

/** One upright bar, top row first, filled to `share` of its height. */
export function bar(share: number, rows: number, ascii: boolean): string[] {
  const eighths = Math.round(clamp(share, 0, 1) * rows * 8);
  const steps = ascii ? ASCII_EIGHTHS : EIGHTHS;
  return range(1, rows).map((row) => steps.charAt(clamp(eighths - (rows - row) * 8, 0, 8)));
}
