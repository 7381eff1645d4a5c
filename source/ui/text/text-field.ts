import {graphemes, printable, widthOf} from '../../core/text/text.ts';
import {typedBy} from '../hooks/use-keys.ts';

/** A line being typed, split at the cursor. */
interface TextField {
  readonly before: string;
  readonly after: string;
}

export interface Suggestion {
  readonly label: string;
  /** What choosing it counts as having typed. */
  readonly answer: string;
  readonly about?: string;
  /** A few words after the label. */
  readonly note?: string;
  /** Typing one of these, or its first four letters, highlights the suggestion. */
  readonly shorthands?: readonly string[];
}

/** Well past any name, so that a long one is refused with the reason and not silently cut. */
export const LONGEST_TEXT = 400;

export const fieldWith = (text: string): TextField => ({before: text, after: ''});
export const textIn = ({before, after}: TextField): string => before + after;

/** The field after a key, or undefined if the key does not edit. The cursor moves by whole characters. */
export function edit({before, after}: TextField, key: string): TextField | undefined {
  const previous = graphemes(before).at(-1) ?? '';
  const next = graphemes(after)[0] ?? '';
  const allButPrevious = before.slice(0, before.length - previous.length);
  switch (key) {
    case 'left':
    case 'ctrl+b':
      return {before: allButPrevious, after: previous + after};
    case 'right':
    case 'ctrl+f':
      return {before: before + next, after: after.slice(next.length)};
    case 'home':
    case 'ctrl+a':
      return {before: '', after: before + after};
    case 'end':
    case 'ctrl+e':
      return {before: before + after, after: ''};
    case 'backspace':
      return {before: allButPrevious, after};
    case 'delete':
    case 'ctrl+d':
      return {before, after: after.slice(next.length)};
    case 'ctrl+u':
      return {before: '', after};
    case 'ctrl+k':
      return {before, after: ''};
    case 'ctrl+w':
      return {before: before.replace(/\S*\s*$/u, ''), after};
    default: {
      const typed = typedBy(key);
      if (typed === undefined) return undefined;
      return {before: before.length + after.length < LONGEST_TEXT ? before + typed : before, after};
    }
  }
}

/** What shows before, under and after the cursor, scrolled so that the cursor is in view. */
export function aroundCursor({before, after}: TextField, columns: number): [string, string, string] {
  const shown = graphemes(printable(before));
  while (shown.length > 0 && widthOf(shown.join('')) > columns - 2) shown.shift();
  const [under = ' ', ...rest] = graphemes(printable(after));
  return [shown.join(''), under, rest.join('')];
}
