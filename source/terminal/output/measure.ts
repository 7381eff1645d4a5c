import {isNarrow} from '../../core/text/narrow.ts';
import {widthOf} from '../../core/text/text.ts';

const ESCAPE = 0x1b;

/** A style, or a hyperlink. Ink lets no other sequence through. */
const SEQUENCES = /\x1b\[[\d:;]*m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

/** The index of the `m` that ends the style starting at `start`, or -1 when no style starts there. */
function endOfStyle(text: string, start: number): number {
  if (text.charCodeAt(start + 1) !== 0x5b) return -1;
  for (let at = start + 2; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x6d) return at;
    if (code < 0x30 || code > 0x3b) break;
  }
  return -1;
}

function lineWidth(text: string, start: number, end: number): number {
  let width = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (isNarrow(code)) {
      width++;
      continue;
    }
    at = code === ESCAPE ? endOfStyle(text, at) : -1;
    if (at < 0) return widthOf(text.slice(start, end).replace(SEQUENCES, ''));
  }
  return width;
}

/** The room that styled text takes. */
export function measure(text: string): {width: number; height: number} {
  const size = {width: 0, height: 0};
  if (text === '') return size;
  for (let start = 0; start <= text.length; size.height++) {
    const feed = text.indexOf('\n', start);
    const end = feed < 0 ? text.length : feed;
    size.width = Math.max(size.width, lineWidth(text, start, end));
    start = end + 1;
  }
  return size;
}
