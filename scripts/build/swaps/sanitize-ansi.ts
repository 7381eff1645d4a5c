import sanitize from '../../../node_modules/ink/build/sanitize-ansi.js';

const MORE_THAN_STYLES = /\x1b(?!\[[\d;]*m)|[\x80-\x9f]/;

/** Ink takes all text apart to strip sequences other than styles. Nearly always there are none. */
export default function sanitizeAnsi(text: string): string {
  return MORE_THAN_STYLES.test(text) ? sanitize(text) : text;
}
