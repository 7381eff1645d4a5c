import type {Random} from '../core/random.ts';
import {accept, type Result, refuse, valueOrFail} from '../core/result.ts';
import {either, quote} from '../core/text/text.ts';
import type {Seat} from './rules.ts';

/** What the set-up forms and the command line settle before the first move. */
export interface Setup<Options = unknown> {
  readonly board?: Choice;
  /** The built-in teams. The first seat gets the chosen team, and the second seat gets the other. */
  readonly side?: SideChoice;
  /** The other limits that the game can be played with. */
  readonly formats?: Formats;
  /** A named format that has its own item in the game's menu. */
  readonly featured?: {readonly format: string; readonly label: string};
  /** Against the computer, the player is asked whether to go first or second. */
  readonly asksWhoStarts?: boolean;
  /** `chosen` holds the board, the side and each part of the format, by id. */
  optionsFor(chosen: Chosen, random: Random): Options;
  /** The choices that led to these options, for a rematch. */
  chosenIn(options: Options): Chosen;
}

export interface Choice {
  /** Also the name of the choice's command-line option. */
  readonly id: string;
  readonly label: string;
  /** The first value is the default. */
  readonly values: readonly [string, ...string[]];
}

/** A player may also name a side of their own, which is a list of names: the side's, then its members'. */
export interface SideChoice extends Choice {
  /** Each built-in side, with the lines that are shown while it is highlighted. */
  describe(chosen: Chosen): {value: string; label: string; about: readonly string[]}[];
  readonly labels: readonly string[];
  /** A default name for each label. */
  readonly suggested: readonly string[];
  /** Returns the names tidied, or the reason for refusing one. */
  check(names: readonly unknown[]): Result<readonly string[]>;
}

/** Safe, because no name can hold a line break. */
const SEPARATOR = '\n';

/** The names of this seat's own side: empty if the seat plays a built-in side, undefined if that is not settled. */
export const ownSideIn = (chosen: Chosen, seat: Seat): readonly string[] | undefined =>
  chosen[`side${seat}`]?.split(SEPARATOR).filter(Boolean);

export const withOwnSide = (chosen: Chosen, seat: Seat, names: readonly string[] | undefined): Chosen => {
  const {[`side${seat}`]: _, ...others} = chosen;
  return names ? {...others, [`side${seat}`]: names.join(SEPARATOR)} : others;
};

/** A value for each thing that is settled before a game, by its id. */
export type Chosen = Readonly<Record<string, string>>;

/** One setting of a format, such as the number of overs. */
export interface Part {
  /** Also the name of the part's command-line option, and of its field in a game's options. */
  readonly id: string;
  readonly label: string;
  /** What the part means, in a few words. */
  readonly about: string;
  readonly allowed: readonly (string | number)[] | {readonly lowest: number; readonly highest: number};
  /** The part changes how moves are entered but not the rules, so changing it keeps the format's name. */
  readonly isAid?: boolean;
}

interface Definition<Format> {
  /** Only a named format counts in the league. */
  readonly named: {readonly classic: Format} & Readonly<Record<string, Format>>;
  readonly parts: readonly Part[];
  /** A few words: "1 to 3, above 20 wins". */
  describe(format: Format): string;
  /** The reason, if any, why values that are each allowed do not go together. */
  conflictIn?(format: Format): string | undefined;
}

/** "1, 3 or 5", or "from 1 to 10". */
export const allowedIn = ({allowed}: Part): string =>
  'lowest' in allowed ? `from ${allowed.lowest} to ${allowed.highest}` : either(allowed);

const shown = (given: unknown): string => quote(typeof given === 'string' ? given : JSON.stringify(given));
const tidied = (given: unknown): unknown => (typeof given === 'string' ? given.trim().toLowerCase() : given);

export function readPart(part: Part, given: unknown): Result<string | number> {
  const {id, allowed} = part;
  const word = tidied(given);
  const value = typeof word === 'string' && /^\d+$/.test(word) ? Number(word) : word;
  if (!('lowest' in allowed)) {
    const found = allowed.find((each) => each === value);
    return found ? accept(found) : refuse(`--${id} must be ${allowedIn(part)}, not ${shown(given)}.`);
  }
  const fits =
    typeof value === 'number' && Number.isInteger(value) && value >= allowed.lowest && value <= allowed.highest;
  return fits ? accept(value) : refuse(`--${id} must be a whole number ${allowedIn(part)}, not ${shown(given)}.`);
}

/**
 * The ways to play one game. A format is asked for in the same way on the command line, on the set-up screen and in
 * stored options: a `format` to start from, which is the classic one if left out, and any parts that differ from it.
 */
export class Formats<Format extends object = object> {
  readonly #definition: Definition<Format>;
  /** `classic` comes first. */
  readonly names: readonly string[];
  readonly parts: readonly Part[];

  constructor(definition: Definition<Format>) {
    this.#definition = definition;
    this.names = Object.keys(definition.named);
    this.parts = definition.parts;
  }

  read(asked: unknown): Result<Format> {
    const {named, conflictIn} = this.#definition;
    const fields: Record<string, unknown> = Object(asked);
    const name = this.names.find((each) => each === tidied(fields.format ?? 'classic'));
    let format = name && named[name];
    if (!format) return refuse(`--format must be ${either(this.names)}, not ${shown(fields.format)}.`);
    for (const part of this.parts.filter(({id}) => fields[id] !== undefined)) {
      const value = readPart(part, fields[part.id]);
      if (!value.ok) return value;
      format = {...format, [part.id]: value.value};
    }
    const conflict = conflictIn?.(format);
    return conflict ? refuse(conflict) : accept(format);
  }

  /** Like `read`, for choices or options that have already been checked. */
  of(asked: unknown): Format {
    return valueOrFail(this.read(asked));
  }

  /** Undefined for a player's own combination, which is practice. */
  nameOf(format: Format): string | undefined {
    return this.names.find((name) => this.#changes(format, name).every(({isAid}) => isAid));
  }

  describe(format: Format): string {
    return this.#definition.describe(format);
  }

  /** How the format differs from the classic game, if it does: "quick", or "1 to 5, above 30 wins, sums typed". */
  labelOf(format: Format): string | undefined {
    const name = this.nameOf(format);
    const aids = this.#changes(format, 'classic').filter(({isAid}) => isAid);
    const words = [
      name === 'classic' ? [] : (name ?? this.describe(format)),
      aids.map((aid) => `${aid.id} ${this.valueIn(format, aid)}`),
    ];
    return words.flat().join(', ') || undefined;
  }

  /** Replaces the format in a set of choices, and keeps the other choices. */
  replacedIn(chosen: Chosen, format: Format): Chosen {
    const others = Object.entries(chosen).filter(([id]) => id !== 'format' && !(id in format));
    return {...Object.fromEntries(others), ...this.toChosen(format)};
  }

  valueIn(format: Format, {id}: Part): string | number {
    return Reflect.get(format, id) as string | number;
  }

  /** The fields that a game's stored options hold: none for the classic format, and every part for any other. */
  toOptions(format: Format): Partial<Format> {
    const name = this.nameOf(format);
    const changes = this.#changes(format, 'classic');
    const parts = this.parts.filter((part) => changes.includes(part) || (name !== 'classic' && !part.isAid));
    return this.#fields(format, name, parts) as Partial<Format>;
  }

  /** The fewest choices that give this format, so that equal formats have equal choices. */
  toChosen(format: Format): Chosen {
    const name = this.nameOf(format);
    const fields = this.#fields(format, name, this.#changes(format, name ?? 'classic'));
    return Object.fromEntries(Object.entries(fields).map(([id, value]) => [id, String(value)]));
  }

  #changes(format: Format, name: string): Part[] {
    const named = this.#definition.named[name] ?? format;
    return this.parts.filter((part) => this.valueIn(format, part) !== this.valueIn(named, part));
  }

  #fields(format: Format, name: string | undefined, parts: readonly Part[]): Record<string, string | number> {
    const values = Object.fromEntries(parts.map((part) => [part.id, this.valueIn(format, part)]));
    return name === undefined || name === 'classic' ? values : {format: name, ...values};
  }
}

/** A title that says its format, unless that is the classic one: "Top score (quick)". */
export const titleIn = (name: string | undefined, title: string): string =>
  name === 'classic' ? title : `${title} (${name ?? 'own format'})`;
