/** What keys type on other layouts, each above what the same keys are called here. */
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
