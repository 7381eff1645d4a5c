import {graphemes, printable, widthOf} from '../../core/text/text.ts';
import {typedBy} from '../hooks/use-keys.ts';

/** A line being typed, split at the cursor. */
interface TextField {
  readonly before: string;
  readonly after: string;
}

export interface Suggestion {
  readonly label: string;
  /** The text that is submitted when this suggestion is chosen. */
  readonly answer: string;
  readonly about?: string;
  /** A few words after the label. */
  readonly note?: string;
  /** Typing one of these words, or its first four letters, highlights the suggestion. */
  readonly shorthands?: readonly string[];
}

/** Far longer than any name, so that a name that is too long is refused with the reason and not silently cut. */
export const LONGEST_TEXT = 400;

export const fieldWith = (text: string): TextField => ({before: text, after: ''});
export const textIn = ({before, after}: TextField): string => before + after;

const ALIASES: Readonly<Record<string, string>> = {
  'ctrl+b': 'left',
  'ctrl+f': 'right',
  'ctrl+a': 'home',
  'ctrl+e': 'end',
  'ctrl+d': 'delete',
};

/** The field after a key, or undefined if the key does not edit. The cursor moves by whole characters. */
export function edit({before, after}: TextField, key: string): TextField | undefined {
  const typed = typedBy(key);
  if (typed !== undefined) return {before: (before + after).length < LONGEST_TEXT ? before + typed : before, after};
  const [previous = '', next = ''] = [graphemes(before).at(-1), graphemes(after)[0]];
  const [head, tail] = [before.slice(0, before.length - previous.length), after.slice(next.length)];
  const edits: Readonly<Record<string, TextField>> = {
    left: {before: head, after: previous + after},
    right: {before: before + next, after: tail},
    home: {before: '', after: before + after},
    end: {before: before + after, after: ''},
    backspace: {before: head, after},
    delete: {before, after: tail},
    'ctrl+u': {before: '', after},
    'ctrl+k': {before, after: ''},
    'ctrl+w': {before: before.replace(/\S*\s*$/u, ''), after},
  };
  return edits[ALIASES[key] ?? key];
}

/** What shows before, under and after the cursor, scrolled so that the cursor is in view. */
export function aroundCursor({before, after}: TextField, columns: number): [string, string, string] {
  const shown = graphemes(printable(before));
  while (shown.length > 0 && widthOf(shown.join('')) > columns - 2) shown.shift();
  const [under = ' ', ...rest] = graphemes(printable(after));
  return [shown.join(''), under, rest.join('')];
}
