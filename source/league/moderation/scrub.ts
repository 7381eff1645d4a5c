import {bot, isBotName, nameKey} from '../../core/players/players.ts';
import {games} from '../../games/catalogue.ts';
import {idsOf, type PlayerRow, playerNamed} from '../players/players.ts';
import type {Database} from '../storage/database.ts';
import {isObject} from '../storage/json.ts';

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

export type Scrubber = ReturnType<typeof scrubberFor>;

/** Takes a player's names out of stored documents: unfinished games, tournaments and teams. */
export function scrubberFor(db: Database, {id, name}: PlayerRow) {
  const everyone = db.all<PlayerRow>('SELECT * FROM players');
  const numberIn = (each: string): number => Number(/^former player (\d{1,5})\D*$/.exec(nameKey(each))?.[1] ?? 0);
  const stem = `Former player ${1 + everyone.reduce((highest, each) => Math.max(highest, numberIn(each.name)), 0)}`;
  // A bot's label is what keeps its games out of the people's table.
  const label = isBotName(name) ? bot('').name : '';
  const newName = stem + label;
  // A game between two players who were merged still needs two names, so each merged id gets a letter.
  const suffix = (at: number): string => (at === 0 ? '' : String.fromCharCode(97 + (at % 26)));
  /** The new name for each of the player's ids. A player has several ids after a merge. */
  const ids = new Map(idsOf(db, id).map((each, at) => [each, stem + suffix(at) + label]));
  /** Everyone else's present name, by id. */
  const others = new Map(everyone.filter((each) => !ids.has(each.id)).map((each) => [each.id, each.name]));

  const namesOf = (each: string): string[] =>
    db.column('SELECT name FROM players WHERE id = ?1 UNION SELECT name FROM former_names WHERE player = ?1', each);
  /** Every name that the player has had, except any that someone else has now. */
  const names = [...ids.keys()].flatMap(namesOf).filter((each) => ids.has(playerNamed(db, each)?.id ?? id));
  const keys = new Set(names.map(nameKey));
  const holdsName = new RegExp(wordsPattern(names), 'iu');
  // "Ann Lee" is matched first, and so is spared when "Ann" goes.
  const spared = [...others.values(), ...ids.values()].filter((each) => holdsName.test(each));
  const pattern = new RegExp(`${wordsPattern(spared)}|(${wordsPattern(names)})`, 'giu');

  function isMentionedIn(text: string): boolean {
    for (const [, found] of text.matchAll(pattern)) if (found !== undefined) return true;
    return false;
  }

  const isErased = (value: unknown): boolean =>
    typeof value === 'string' && (ids.has(value) || (!others.has(value) && keys.has(nameKey(value))));

  /** Replaces the whole of a title that has the name, since putting in the new name could make the title too long. */
  function title(text: string): string {
    const isStock = games.some((game) => text.startsWith(game.title));
    return !isStock && isMentionedIn(text) ? newName : text;
  }

  /** Two members of a team may not share a name, so `taken` counts the replaced members and each gets a number. */
  const team = (members: readonly unknown[], taken: unknown[] = []): unknown[] =>
    members.map((member) => {
      if (!isErased(member)) return member;
      return taken.push(member) === 1 ? stem : `${stem}.${taken.length}`;
    });

  function withTeams(side: Record<string, unknown>): Record<string, unknown> {
    const taken: unknown[] = [];
    const scrubbed = (field: string, value: unknown): unknown =>
      TEAM_FIELDS.has(field) && Array.isArray(value) ? team(value, taken) : value;
    return Object.fromEntries(Object.entries(side).map(([field, value]) => [field, scrubbed(field, value)]));
  }

  /** Drops the team that the erased player named, so that the game shows the usual team. */
  function withoutOwnTeam(game: unknown): unknown {
    if (!isObject(game) || !isObject(game.options)) return game;
    const [players, sides] = [game.players, game.options.sides];
    if (!Array.isArray(players) || !Array.isArray(sides)) return game;
    const kept = sides.map((side, seat) => (isErased(players[seat]?.id ?? players[seat]) ? null : side));
    return {...game, options: {...game.options, sides: kept.some(Boolean) ? kept : undefined}};
  }

  function document(stored: unknown): unknown {
    /** A name beside an id is that player's throughout the document, whoever has the name now. */
    const renames = new Map<string, string>();
    let involvesErased = false;
    mapValues(stored, (value, field) => {
      if (isObject(value) && typeof value.id === 'string' && typeof value.name === 'string') {
        const now = ids.get(value.id) ?? (isErased(value.name) ? others.get(value.id) : undefined);
        if (now !== undefined && value.name !== value.id) renames.set(nameKey(value.name), now);
      }
      involvesErased ||= (typeof value === 'string' && ids.has(value)) || (NAME_FIELDS.has(field) && isErased(value));
      return value;
    });
    return mapValues(withoutOwnTeam(stored), (value, field) => {
      if (isObject(value)) return withTeams(value);
      if (typeof value !== 'string' || ids.has(value)) return value;
      if (TYPED_FIELDS.has(field)) return involvesErased ? title(value) : value;
      return NAME_FIELDS.has(field) ? (renames.get(nameKey(value)) ?? (isErased(value) ? newName : value)) : value;
    });
  }

  return {ids, newName, isMentionedIn, isErased, title, team, document};
}

/** Copies JSON, passing each value through `change` with its field's name. An item of a list has the list's field. */
function mapValues(stored: unknown, change: (value: unknown, field: string) => unknown, field = ''): unknown {
  if (Array.isArray(stored)) return stored.map((item) => mapValues(item, change, field));
  const value = change(stored, field);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapValues(item, change, key)]));
}
