import {unlabelled} from '../../core/players.ts';
import {games} from '../../games/catalogue.ts';
import {keyOf} from '../players/names.ts';
import {isObject, parseJson} from '../storage/format.ts';
import {TextScrubber} from './scrub-text.ts';
import type {Traces} from './traces.ts';

/** The fields that hold names, in any format. Elsewhere "local" or "easy" is a value, even if a player is called so. */
const NAME_FIELDS = new Set(
  'name names player players winner left leaders from to into holder leader drawn'.split(' '),
);
/** Typed by players, who may have put a name in. */
const TYPED_FIELDS = new Set(['title', 'room', 'reason']);
/** A team that a player has named may have anybody in it. */
const TEAM_FIELDS = new Set(['batsmen', 'bowlers']);
const KEY_LINES = new Set<unknown>(['key', 'unlink']);
const NEWLINE = 10;
const UTF_16 = Buffer.from([0xff, 0xfe]);

type Fields = Record<string, unknown>;

/** What each name means in one record. A name that sits beside an id is that player's, whoever has it now. */
interface Scope {
  readonly renames: ReadonlyMap<string, string>;
  readonly involvesThem: boolean;
}

const isStockTitle = (text: string): boolean => games.some(({title}) => text.startsWith(title));

/** Takes a player out of a file's contents. A line with nothing of theirs in it stays as it is, byte for byte. */
export class Scrubber {
  readonly #traces: Traces;
  readonly #names: ReadonlySet<string>;
  readonly #text: TextScrubber;

  constructor(traces: Traces) {
    this.#traces = traces;
    this.#names = new Set(traces.names.map(keyOf));
    this.#text = new TextScrubber(traces);
  }

  /** Whether any other kind of text has one of their names or keys in it. */
  isMentionedIn(text: string): boolean {
    return this.#text.prose(text) !== text;
  }

  /** The same buffer if there is nothing to change. */
  file(bytes: Buffer, path = ''): Buffer {
    if (bytes.subarray(0, 2).equals(UTF_16)) {
      const narrow = Buffer.from(bytes.toString('utf16le'));
      const scrubbed = this.file(narrow, path);
      return scrubbed === narrow ? bytes : Buffer.from(scrubbed.toString(), 'utf16le');
    }
    const holdsTeams = /-side\.json[^/\\]*$/.test(path);
    const pieces: Buffer[] = [];
    let copied = 0;
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
      const line = bytes.toString('utf8', start, end);
      const scrubbed = this.line(line, holdsTeams);
      if (scrubbed === line) continue;
      pieces.push(bytes.subarray(copied, start), Buffer.from(scrubbed));
      copied = end;
    }
    return pieces.length === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(copied)]);
  }

  line(line: string, holdsTeams = false): string {
    // An export has a game to a line, with a comma after it.
    const [body, end] = [line.trim().replace(/,$/, ''), /,?\r?\n?$/.exec(line.slice(-3))?.[0]];
    const stored = parseJson(body);
    if (!isObject(stored)) return this.#text.data(line);
    if (KEY_LINES.has(stored.type) && this.#isTheirKey(stored)) return '';
    const scrubbed = Array.isArray(stored.items) ? this.#store(stored, stored.items, holdsTeams) : this.#record(stored);
    return scrubbed === stored ? line : JSON.stringify(scrubbed) + end;
  }

  /** By id, or by name as format 1 had it. */
  #means(text: unknown): boolean {
    const {ids, others} = this.#traces;
    return typeof text === 'string' && (ids.has(text) || (!others.has(text) && this.#names.has(keyOf(text))));
  }

  /** An earlier owner's line goes too, or the key would be theirs again. */
  #isTheirKey({player, name, fingerprint}: Fields): boolean {
    return this.#means(player ?? name) || this.#traces.fingerprints.includes(String(fingerprint));
  }

  #store(stored: Fields, items: readonly unknown[], holdsTeams: boolean): Fields {
    const isTheirs = (key: unknown): boolean =>
      typeof key === 'string' &&
      key !== 'local' &&
      (this.#means(key.replace(/^named /, '')) || this.#traces.ids.has(key.split(/[ :/]/)[0] ?? ''));
    const isTheirOffer = (item: unknown): boolean => isObject(item) && (this.#means(item.from) || this.#means(item.to));
    const kept = items
      .filter((item) => !(Array.isArray(item) && (isTheirs(item[0]) || isTheirOffer(item[1]))))
      .map((item) => (holdsTeams ? this.#keptTeam(item) : this.#record(item)));
    return kept.length === items.length && kept.every((item, at) => item === items[at])
      ? stored
      : {...stored, items: kept};
  }

  /** A store's `[player, names]`. */
  #keptTeam(pair: unknown): unknown {
    if (!Array.isArray(pair) || !Array.isArray(pair[1])) return pair;
    const team = this.#team(pair[1]);
    return team === pair[1] ? pair : [pair[0], team];
  }

  #record(stored: unknown): unknown {
    if (isObject(stored) && stored.type === 'season') return stored;
    const scope = {renames: new Map<string, string>(), involvesThem: false};
    this.#survey(stored, '', scope);
    return scope.involvesThem || scope.renames.size > 0
      ? this.#replace(this.#withoutTheirTeam(stored), '', scope)
      : stored;
  }

  /** The names that they gave their own team go, and the usual team stands in. */
  #withoutTheirTeam(game: unknown): unknown {
    if (!isObject(game) || !isObject(game.options)) return game;
    const [players, sides] = [game.players, game.options.sides];
    if (!Array.isArray(players) || !Array.isArray(sides)) return game;
    const kept = sides.map((side, seat) => (this.#means(players[seat]?.id ?? players[seat]) ? null : side));
    if (kept.every((side, seat) => side === sides[seat])) return game;
    // An export's scorecards repeat the names, and an import works them out again.
    return {...game, matches: undefined, options: {...game.options, sides: kept.some(Boolean) ? kept : undefined}};
  }

  /** No two in a team may have one name. */
  #team(members: readonly unknown[], taken: unknown[] = []): readonly unknown[] {
    const renamed = members.map((member) => {
      if (!this.#means(member)) return member;
      const stem = unlabelled(this.#traces.newName);
      taken.push(member);
      return taken.length === 1 ? stem : `${stem}.${taken.length}`;
    });
    return renamed.every((member, at) => member === members[at]) ? members : renamed;
  }

  #survey(value: unknown, field: string, scope: {renames: Map<string, string>; involvesThem: boolean}): void {
    if (Array.isArray(value)) {
      for (const item of value) if (typeof item !== 'number') this.#survey(item, field, scope);
    } else if (isObject(value)) {
      const {id, name} = value;
      if (typeof id === 'string' && typeof name === 'string') {
        // Someone else may have had the name first.
        const now = this.#traces.ids.get(id) ?? (this.#means(name) ? this.#traces.others.get(id) : undefined);
        if (now !== undefined && now !== name && name !== id) scope.renames.set(keyOf(name), now);
        if (this.#traces.ids.has(id)) scope.involvesThem = true;
      }
      for (const [key, item] of Object.entries(value)) this.#survey(item, key, scope);
    } else if (NAME_FIELDS.has(field) && this.#means(value)) scope.involvesThem = true;
    else if (TEAM_FIELDS.has(field) && this.#means(value)) scope.involvesThem = true;
  }

  #replace(value: unknown, field: string, scope: Scope): unknown {
    if (typeof value === 'string') return this.#string(value, field, scope);
    if (Array.isArray(value)) {
      const items = value
        .filter((item) => !this.#traces.fingerprints.includes(item))
        .map((item) => this.#replace(item, field, scope));
      return items.length === value.length && items.every((item, at) => item === value[at]) ? value : items;
    }
    if (!isObject(value)) return value;
    // Where a player's own line was lost, their name may have served as their id.
    const fieldFor = (key: string): string => (key === 'id' && value.type === 'player' ? 'player' : key);
    const taken: unknown[] = [];
    const isTeam = (key: string, item: unknown): item is unknown[] =>
      TEAM_FIELDS.has(key) && Array.isArray(item) && !item.some(isObject);
    const entries = Object.entries(value).map(
      ([key, item]) =>
        [key, isTeam(key, item) ? this.#team(item, taken) : this.#replace(item, fieldFor(key), scope)] as const,
    );
    return entries.every(([key, item]) => item === value[key]) ? value : Object.fromEntries(entries);
  }

  #string(text: string, field: string, {renames, involvesThem}: Scope): string {
    if (TYPED_FIELDS.has(field)) {
      if (!involvesThem || isStockTitle(text)) return text;
      // A title has a greatest length, which the longer name could break.
      return this.isMentionedIn(text) ? this.#traces.newName : text;
    }
    if (!NAME_FIELDS.has(field)) return text;
    const isName = this.#names.has(keyOf(text)) && !this.#traces.others.has(text);
    return renames.get(keyOf(text)) ?? (isName ? this.#traces.newName : text);
  }
}
