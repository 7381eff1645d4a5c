import {widthOf} from '../../core/text/text.ts';

/** A style, or a hyperlink. Ink lets no other sequence through. */
const SEQUENCES = /\x1b\[[\d:;]*m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

export function measure(text: string): {width: number; height: number} {
  if (text === '') return {width: 0, height: 0};
  const lines = text.replace(SEQUENCES, '').split('\n');
  return {width: Math.max(...lines.map(widthOf)), height: lines.length};
}
