/**
 * Latin, Greek and Cyrillic letters, punctuation, arrows, lines, blocks, shapes and Braille. Each takes one column and
 * never joins the character before it, so text made of these needs no Unicode tables. That is nearly all we draw.
 */
const LETTERS = '\x20-\x7e\xa0-\xac\xae-\u02ff\u0370-\u0482';
const PUNCTUATION = '\u2010-\u2027\u2030-\u205e';
const SYMBOLS = '\u2190-\u22ff\u2500-\u25fc\u2605\u2606\u2713-\u2727\u276e-\u2771\u2800-\u28ff';
const NOT_NARROW = new RegExp(`[^${LETTERS}${PUNCTUATION}${SYMBOLS}]`);

/** False means that a character may be wide, or may join another. */
export const isNarrowText = (text: string): boolean => !NOT_NARROW.test(text);
