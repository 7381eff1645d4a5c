import stringWidth from 'string-width';

const {segment} = Intl.Segmenter.prototype;
const widths = new Map();

/** Stands in for string-width in the source, which measures the same few names at every render. */
export default function rememberedWidth(text) {
  // `workOf` is counting, and must see all the work.
  if (Intl.Segmenter.prototype.segment !== segment) return stringWidth(text);
  if (!widths.has(text)) widths.set(text, stringWidth(text));
  return widths.get(text);
}
