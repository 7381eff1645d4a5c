/**
 * Latin, Greek and Cyrillic letters, punctuation, arrows, lines, blocks, shapes and Braille. Each takes one column and
 * never joins the character before it, so text made of these needs no Unicode tables. That is nearly all we draw.
 */
const NARROW_RANGES: readonly (readonly [first: number, last: number])[] = [
  [0x20, 0x7e],
  [0xa0, 0xac],
  [0xae, 0x2ff],
  [0x370, 0x482],
  [0x2010, 0x2027],
  [0x2030, 0x205e],
  [0x2190, 0x22ff],
  [0x2500, 0x25fc],
  [0x2605, 0x2606],
  [0x2713, 0x2727],
  [0x276e, 0x2771],
  [0x2800, 0x28ff],
];

const narrowCodes = new Uint8Array(0x10000);
for (const [first, last] of NARROW_RANGES) narrowCodes.fill(1, first, last + 1);

/** Takes a UTF-16 code unit. False means that the character may be wide, or may join another. */
export const isNarrow = (code: number): boolean => narrowCodes[code] === 1;

export function isNarrowText(text: string): boolean {
  for (let at = 0; at < text.length; at++) {
    if (!isNarrow(text.charCodeAt(at))) return false;
  }
  return true;
}
