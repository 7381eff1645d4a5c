import type {Traces} from './traces.ts';

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
/** Scripts that are written without spaces have no word boundaries to go by. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** The parts of a damaged line that are not names, whatever they spell, and that mending it would need. */
const SYNTAX = String.raw`"\w+"\s*:(?:\s*(?:true|false|null|-?\d[\d.e+-]*))?`;
const FIXED_VALUES = String.raw`"(?:type|id|game|kind|level|venue|ending|format|pairing|title|\w+At|at)"\s*:\s*"[^"]*"`;
const FIXED_GROUPS = String.raw`"(?:size|team|toss|tie|last)"\s*:\s*"[\da-z-]*"|(?<=^|[[,])\s*\d+\s*(?=[,\]]|$)`;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

const asJson = (text: string): string => JSON.stringify(text).slice(1, -1);
const asAscii = (text: string): string =>
  asJson(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function spellingsOf(name: string): string[] {
  const cases = [name, name.toUpperCase(), name.toLowerCase()];
  const forms = cases.flatMap((each) => [each.normalize('NFC'), each.normalize('NFD')]);
  return forms.flatMap((form) => [form, asJson(form), asAscii(form), form.replaceAll('"', '""')]);
}

/** Matches any of these names as a whole word, in any case, normal form or escaping. */
function wordsPattern(names: readonly string[]): string {
  const spellings = [...new Set(names.flatMap(spellingsOf))].sort((one, other) => other.length - one.length);
  const word = (text: string): string =>
    UNSPACED.test(text) ? literal(text) : `(?<!${LETTER})${literal(text)}(?!${LETTER})`;
  return spellings.map(word).join('|') || '(?!)';
}

/** Finds and replaces names in text whose structure is unknown or broken. */
export class TextScrubber {
  readonly #traces: Traces;
  readonly #inProse: RegExp;
  readonly #inData: RegExp;

  constructor(traces: Traces) {
    const theirs = wordsPattern(traces.names);
    const holdsTheirs = new RegExp(theirs, 'iu');
    // "Ann Lee" is matched first, and so is spared when "Ann" goes.
    const spared = wordsPattern(
      [...traces.others.values(), ...traces.ids.values()].filter((name) => holdsTheirs.test(name)),
    );
    this.#traces = traces;
    this.#inProse = new RegExp(`${spared}|(${theirs})`, 'giu');
    this.#inData = new RegExp([FIXED_VALUES, FIXED_GROUPS, SYNTAX, spared, `(${theirs})`].join('|'), 'giu');
  }

  prose(text: string): string {
    return this.#replace(text, this.#inProse);
  }

  data(text: string): string {
    return this.#replace(text, this.#inData);
  }

  #replace(text: string, pattern: RegExp): string {
    const {fingerprints, newName} = this.#traces;
    const keyless = fingerprints.reduce((rest, key) => rest.replaceAll(key, ''), text);
    return keyless.replace(pattern, (match, name) => (name === undefined ? match : newName));
  }
}
