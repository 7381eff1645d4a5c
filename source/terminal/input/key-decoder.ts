import {StringDecoder} from 'node:string_decoder';
import {UNPRINTABLE} from '../../core/text/text.ts';

const ESC = '\x1b';
const ENTER = '\r';

/** For each sequence that Ink is given, the ways that terminals send that key, without the Esc and any modifiers. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  '\x1b[A': ['[A', 'OA', '[a'],
  '\x1b[B': ['[B', 'OB', '[b'],
  '\x1b[C': ['[C', 'OC', '[c'],
  '\x1b[D': ['[D', 'OD', '[d'],
  '\x1b[H': ['[H', 'OH', '[1~', '[7~'],
  '\x1b[F': ['[F', 'OF', '[4~', '[8~'],
  '\x1b[3~': ['[3~'],
  '\x1b[5~': ['[5~'],
  '\x1b[6~': ['[6~'],
  '\x1b[Z': ['[Z'],
  [ENTER]: ['OM'],
  // The number pad, in application mode.
  ...Object.fromEntries([...'pqrstuvwxy'].map((letter, digit) => [digit, [`O${letter}`]])),
};

const KEYS = new Map(Object.entries(SPELLINGS).flatMap(([key, all]) => all.map((spelling) => [spelling, key])));

const MODIFIERS = /(?<=^[[O])1?;?\d+(?=[A-DFH]$)|;\d+(?=~$)/;

/** Starts of sequences that need more bytes: parameters, a Linux console function key, an old-style mouse report. */
const UNFINISHED = /^(\[[\x20-\x3f]*|O[\d;]*|\[\[|\[M[\s\S]{0,2}|[\]P_])$/u;
const FINISHED = /^(\[[\x20-\x3f]*[\x40-\x7e]|O[\d;]*[A-FHMP-Sa-dj-y]|\[\[[A-E]|\[M[\s\S]{3})$/u;
/** rxvt ends some shifted keys with `$`, which on other terminals comes in the middle of a sequence. */
const RXVT_SHIFTED = /^\[\d+\$$/;
/** The start of a terminal's string reply. It needs two characters, so that Esc and then a typed "P" are not taken for a reply. */
const STRING_OPENING = /^(\]\d|P[\d>!+$]|_G)/;

const LONGEST_KEPT = 64;

/** Turns a terminal's bytes into keys, however they are cut into packets. The caller times out a key with `giveUp`. */
export class KeyDecoder {
  /** Gets each key, in bytes that Ink reads correctly. */
  readonly #onKey: (key: string) => void;
  /** Gets each complete sequence that is not a key, without its Esc. */
  readonly #onReport?: (report: string) => void;
  readonly #utf8 = new StringDecoder('utf8');
  /** What has followed an Esc so far. Undefined when no sequence has begun. */
  #held: string | undefined;
  #afterReturn = false;

  constructor(onKey: (key: string) => void, onReport?: (report: string) => void) {
    this.#onKey = onKey;
    this.#onReport = onReport;
  }

  /** What the decoder has read only part of. An `escape` may turn out to be the Esc key itself. */
  get waitingOn(): 'nothing' | 'escape' | 'sequence' {
    if (this.#held === undefined) return 'nothing';
    return this.#held === '' ? 'escape' : 'sequence';
  }

  write(bytes: Buffer | string): void {
    for (const character of this.#utf8.write(bytes)) this.#read(character);
  }

  /** Ends an unfinished sequence. A lone Esc, or Esc and one character, become keys. Anything longer is dropped. */
  giveUp(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held === undefined || held.length > 1) return;
    this.#onKey(ESC);
    if (held) this.#onKey(held);
  }

  #read(character: string): void {
    if (this.#held === undefined) this.#readText(character);
    else if (STRING_OPENING.test(this.#held)) this.#readString(this.#held, character);
    else this.#readSequence(character);
  }

  #readText(character: string): void {
    const endsReturn = this.#afterReturn && character === '\n';
    this.#afterReturn = character === '\r';
    if (character === ESC) {
      this.#held = '';
    } else if (character === '\r' || character === '\n') {
      if (!endsReturn) this.#onKey(ENTER);
    } else if (character === '\x7f') {
      this.#onKey('\b');
    } else if (/[\x01-\x1a]/.test(character) || !(UNPRINTABLE.test(character) || /[\ufeff\ufffd]/.test(character))) {
      this.#onKey(character);
    }
  }

  #readSequence(character: string): void {
    const sequence = this.#held + character;
    if (STRING_OPENING.test(sequence)) {
      this.#held = sequence;
    } else if (character >= ' ' && UNFINISHED.test(sequence) && !RXVT_SHIFTED.test(sequence)) {
      if (sequence.length <= LONGEST_KEPT) this.#held = sequence;
    } else if (character >= ' ' && (FINISHED.test(sequence) || RXVT_SHIFTED.test(sequence))) {
      this.#held = undefined;
      const key = KEYS.get(sequence.replace(MODIFIERS, ''));
      if (key) this.#onKey(key);
      else this.#onReport?.(sequence);
    } else {
      this.giveUp();
      this.#readText(character);
    }
  }

  /** A string ends with a bell, or with Esc and a backslash. Any other control key drops the string and is itself passed on. */
  #readString(held: string, character: string): void {
    const afterEscape = held.endsWith(ESC);
    if (afterEscape ? character === '\\' : character === '\x07') {
      this.#held = undefined;
      this.#onReport?.(held.replace(ESC, ''));
    } else if (afterEscape) {
      this.#held = '';
      this.#readSequence(character);
    } else if (character < ' ' && character !== ESC) {
      this.#held = undefined;
      this.#readText(character);
    } else if (character === ESC || held.length < LONGEST_KEPT) {
      this.#held = held + character;
    }
  }
}
