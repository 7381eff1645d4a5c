import {unlabelled} from '../../core/players/players.ts';
import {games} from '../../games/catalogue.ts';
import {cachedKey} from '../players/names.ts';
import {isObject} from '../storage/format.ts';

/** Who is being erased, and what is to stand in their place. */
export interface Traces {
  /** The new name for each of their ids. */
  readonly ids: ReadonlyMap<string, string>;
  readonly newName: string;
  /** Every name that they have had, except any that someone else has now. */
  readonly names: readonly string[];
  /** Everyone else's present name, by id. */
  readonly others: ReadonlyMap<string, string>;
}

/** The fields that hold names. Elsewhere "local" or "easy" is a value, even if a player is called so. */
const NAME_FIELDS = new Set(['name', 'players', 'winner', 'left', 'leaders', 'drawn']);
/** Typed by players, who may have put a name in. */
const TYPED_FIELDS = new Set(['title', 'room']);
/** A team that a player has named may have anybody in it. */
const TEAM_FIELDS = new Set(['batsmen', 'bowlers']);

const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
/** Scripts that are written without spaces have no word boundaries to go by. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Matches any of these names as a whole word, in any case, normal form or quoting. */
function wordsPattern(names: readonly string[]): string {
  const spellings = names
    .flatMap((name) => [name, name.toUpperCase()])
    .flatMap((name) => [name.normalize('NFC'), name.normalize('NFD')])
    .flatMap((name) => [name, JSON.stringify(name).slice(1, -1), name.replaceAll('"', '""')]);
  const word = (text: string): string => {
    const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    return UNSPACED.test(text) ? literal : `(?<!${LETTER})${literal}(?!${LETTER})`;
  };
  return [...new Set(spellings)].map(word).join('|') || '(?!)';
}

/** Takes a player's names out of stored documents: unfinished games, tournaments and teams. */
export class Scrubber {
  readonly #traces: Traces;
  readonly #names: ReadonlySet<string>;
  readonly #pattern: RegExp;

  constructor(traces: Traces) {
    const theirs = wordsPattern(traces.names);
    const holdsTheirs = new RegExp(theirs, 'iu');
    // "Ann Lee" is matched first, and so is spared when "Ann" goes.
    const spared = [...traces.others.values(), ...traces.ids.values()].filter((name) => holdsTheirs.test(name));
    this.#traces = traces;
    this.#names = new Set(traces.names.map(cachedKey));
    this.#pattern = new RegExp(`${wordsPattern(spared)}|(${theirs})`, 'giu');
  }

  isMentionedIn(text: string): boolean {
    for (const [, name] of text.matchAll(this.#pattern)) if (name !== undefined) return true;
    return false;
  }

  /** Whether this is one of their ids or names. */
  isThem(value: unknown): boolean {
    const {ids, others} = this.#traces;
    return typeof value === 'string' && (ids.has(value) || (!others.has(value) && this.#names.has(cachedKey(value))));
  }

  /** A title has a greatest length, which the longer name could break, so the whole of it is replaced. */
  title(text: string): string {
    const isStock = games.some(({title}) => text.startsWith(title));
    return !isStock && this.isMentionedIn(text) ? this.#traces.newName : text;
  }

  /** No two in a team may have one name, so `taken` counts those replaced. */
  team(members: readonly unknown[], taken: unknown[] = []): unknown[] {
    const stem = unlabelled(this.#traces.newName);
    return members.map((member) => {
      if (!this.isThem(member)) return member;
      return taken.push(member) === 1 ? stem : `${stem}.${taken.length}`;
    });
  }

  document(stored: unknown): unknown {
    const {ids, others, newName} = this.#traces;
    /** A name beside an id is that player's throughout the document, whoever has the name now. */
    const renames = new Map<string, string>();
    let involvesThem = false;
    mapValues(stored, (value, field) => {
      if (isObject(value) && typeof value.id === 'string' && typeof value.name === 'string') {
        const now = ids.get(value.id) ?? (this.isThem(value.name) ? others.get(value.id) : undefined);
        if (now !== undefined && value.name !== value.id) renames.set(cachedKey(value.name), now);
      }
      involvesThem ||= (typeof value === 'string' && ids.has(value)) || (NAME_FIELDS.has(field) && this.isThem(value));
      return value;
    });
    return mapValues(this.#withoutTheirTeam(stored), (value, field) => {
      if (isObject(value)) return this.#withTeams(value);
      if (typeof value !== 'string' || ids.has(value)) return value;
      if (TYPED_FIELDS.has(field)) return involvesThem ? this.title(value) : value;
      return NAME_FIELDS.has(field) ? (renames.get(cachedKey(value)) ?? (this.isThem(value) ? newName : value)) : value;
    });
  }

  #withTeams(side: Record<string, unknown>): Record<string, unknown> {
    const taken: unknown[] = [];
    const scrubbed = (field: string, value: unknown): unknown =>
      TEAM_FIELDS.has(field) && Array.isArray(value) ? this.team(value, taken) : value;
    return Object.fromEntries(Object.entries(side).map(([field, value]) => [field, scrubbed(field, value)]));
  }

  /** The names that they gave their own team go, and the usual team stands in. */
  #withoutTheirTeam(game: unknown): unknown {
    if (!isObject(game) || !isObject(game.options)) return game;
    const [players, sides] = [game.players, game.options.sides];
    if (!Array.isArray(players) || !Array.isArray(sides)) return game;
    const kept = sides.map((side, seat) => (this.isThem(players[seat]?.id ?? players[seat]) ? null : side));
    return {...game, options: {...game.options, sides: kept.some(Boolean) ? kept : undefined}};
  }
}

/** Copies JSON, passing each value through `change` with the name of the field that holds it, or holds its list. */
function mapValues(stored: unknown, change: (value: unknown, field: string) => unknown, field = ''): unknown {
  if (Array.isArray(stored)) return stored.map((item) => mapValues(item, change, field));
  const value = change(stored, field);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapValues(item, change, key)]));
}
