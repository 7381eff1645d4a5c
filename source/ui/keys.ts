/**
 * Each letter's one meaning. It is the same on every screen, so a key that is pressed late cannot do something else.
 * The one exception is a question that ends in "(y/n)", which takes every key until it is answered.
 */
export const KEYS = {
  analyse: 'a',
  back: 'b',
  clock: 'c',
  discard: 'd',
  lesson: 'e',
  fix: 'f',
  go: 'g',
  hint: 'h',
  info: 'i',
  join: 'j',
  kick: 'k',
  league: 'l',
  message: 'm',
  next: 'n',
  output: 'o',
  previous: 'p',
  hold: 'q',
  resign: 'r',
  stats: 's',
  try: 't',
  undo: 'u',
  review: 'v',
  why: 'w',
  cancel: 'x',
  yes: 'y',
  puzzles: 'z',
} as const;

/** The characters that other keyboard layouts type, and the QWERTY characters on the same keys. */
const LAYOUTS: readonly (readonly [typed: string, meant: string])[] = [
  // Russian, and the letter in which Ukrainian and Belarusian differ from it.
  ['йцукенгшщзфывапролдячсмитьі', 'qwertyuiopasdfghjklzxcvbnms'],
  // Greek.
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'wertyuiopasdfghjklzxcvbnm'],
  // French AZERTY, whose digits need Shift, and the Belgian 6.
  ['&é"\'(-è_çà§', '12345678906'],
];

const MEANINGS = new Map(LAYOUTS.flatMap(([typed, meant]) => [...typed].map((key, place) => [key, meant[place]])));

/** The shortcut or digit that shares a key with this character on another layout. */
export const shortcutUnder = (key: string): string | undefined => MEANINGS.get(key.toLowerCase());
