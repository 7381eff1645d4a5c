import {unlabelled} from '../../core/players/players.ts';
import {games} from '../../games/catalogue.ts';
import {cachedKey} from '../players/names.ts';
import {isObject} from '../storage/json.ts';

/** Who is being erased, and what is to stand in their place. */
export interface Traces {
  /** The new name for each of the player's ids. A player has several ids after a merge. */
  readonly ids: ReadonlyMap<string, string>;
  readonly newName: string;
  /** Every name that the player has had, except any that someone else has now. */
  readonly names: readonly string[];
  /** Everyone else's present name, by id. */
  readonly others: ReadonlyMap<string, string>;
}

/** The fields that hold names. In any other field "local" or "easy" is not a name, even if a player has that name. */
const NAME_FIELDS = new Set(['name', 'players', 'winner', 'left', 'leaders', 'drawn']);
/** The fields that players type freely, and so may put a name in. */
const TYPED_FIELDS = new Set(['title', 'room']);
/** The fields of a cricket team. A player may name anybody as a member. */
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

  /** Whether this is one of the erased player's ids or names. */
  isErased(value: unknown): boolean {
    const {ids, others} = this.#traces;
    return typeof value === 'string' && (ids.has(value) || (!others.has(value) && this.#names.has(cachedKey(value))));
  }

  /** Replaces the whole of a title that has the name, since putting in the new name could make the title too long. */
  title(text: string): string {
    const isStock = games.some(({title}) => text.startsWith(title));
    return !isStock && this.isMentionedIn(text) ? this.#traces.newName : text;
  }

  /** Two members of a team may not share a name, so `taken` counts the replaced members and each gets a number. */
  team(members: readonly unknown[], taken: unknown[] = []): unknown[] {
    const stem = unlabelled(this.#traces.newName);
    return members.map((member) => {
      if (!this.isErased(member)) return member;
      return taken.push(member) === 1 ? stem : `${stem}.${taken.length}`;
    });
  }

  document(stored: unknown): unknown {
    const {ids, others, newName} = this.#traces;
    /** A name beside an id is that player's throughout the document, whoever has the name now. */
    const renames = new Map<string, string>();
    let involvesErased = false;
    mapValues(stored, (value, field) => {
      if (isObject(value) && typeof value.id === 'string' && typeof value.name === 'string') {
        const now = ids.get(value.id) ?? (this.isErased(value.name) ? others.get(value.id) : undefined);
        if (now !== undefined && value.name !== value.id) renames.set(cachedKey(value.name), now);
      }
      involvesErased ||=
        (typeof value === 'string' && ids.has(value)) || (NAME_FIELDS.has(field) && this.isErased(value));
      return value;
    });
    return mapValues(this.#withoutOwnTeam(stored), (value, field) => {
      if (isObject(value)) return this.#withTeams(value);
      if (typeof value !== 'string' || ids.has(value)) return value;
      if (TYPED_FIELDS.has(field)) return involvesErased ? this.title(value) : value;
      return NAME_FIELDS.has(field)
        ? (renames.get(cachedKey(value)) ?? (this.isErased(value) ? newName : value))
        : value;
    });
  }

  #withTeams(side: Record<string, unknown>): Record<string, unknown> {
    const taken: unknown[] = [];
    const scrubbed = (field: string, value: unknown): unknown =>
      TEAM_FIELDS.has(field) && Array.isArray(value) ? this.team(value, taken) : value;
    return Object.fromEntries(Object.entries(side).map(([field, value]) => [field, scrubbed(field, value)]));
  }

  /** Drops the team that the erased player named, so that the game shows the usual team. */
  #withoutOwnTeam(game: unknown): unknown {
    if (!isObject(game) || !isObject(game.options)) return game;
    const [players, sides] = [game.players, game.options.sides];
    if (!Array.isArray(players) || !Array.isArray(sides)) return game;
    const kept = sides.map((side, seat) => (this.isErased(players[seat]?.id ?? players[seat]) ? null : side));
    return {...game, options: {...game.options, sides: kept.some(Boolean) ? kept : undefined}};
  }
}

/** Copies JSON, passing each value through `change` with its field's name. An item of a list has the list's field. */
function mapValues(stored: unknown, change: (value: unknown, field: string) => unknown, field = ''): unknown {
  if (Array.isArray(stored)) return stored.map((item) => mapValues(item, change, field));
  const value = change(stored, field);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapValues(item, change, key)]));
}
