/** Loads the table only when a new name is checked, and reads it directly: the real one compiles it into a pattern. */
export default function unhomoglyph(text: string): string {
  const table = require('unhomoglyph/data.json') as Readonly<Record<string, string>>;
  return Array.from(text, (character) => table[character] ?? character).join('');
}
