import {isNarrowText} from '../../../source/core/text/narrow.ts';

/** Loads the real one only for text that needs it: its segmenter and emoji patterns take long to set up. */
export default function stringWidth(text: string): number {
  if (isNarrowText(text)) return text.length;
  const real = require('string-width') as typeof import('string-width');
  return real.default(text);
}
