import {checkNewBotName, checkNewName} from '../../core/players/new-name.ts';
import {checkBotName, checkName, isBotName, levelNamed} from '../../core/players/players.ts';
import {accept, Failure, type Result, refuse, valueOrFail} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {reviseGames} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import type {WriteQueue} from '../storage/write-queue.ts';
import {compareNames, loginFrom} from './names.ts';
import {addKey, enrol, holderOf, notePlayedHere, type PlayerRow, playerNamed, renameOrMerge} from './players.ts';

const loginOwner = (db: Database, login: string): string | undefined =>
  db.value('SELECT name FROM passcodes JOIN players ON players.id = player WHERE login = ?', login);

/** A host may type a login in place of a name. Returns the name as the league spells it, or else what was typed. */
export function nameMeant(db: Database, typed: string): string {
  if (levelNamed(typed)) return typed;
  const [name, owner] = [holderOf(db, typed)?.name, loginOwner(db, typed)];
  if (name && owner && name !== owner && name !== typed)
    throw new Failure(`${typed} is the login of ${owner}. Give the exact name: ${quote(owner)} or ${quote(name)}.`);
  return name ?? loginOwner(db, loginFrom(typed)) ?? typed;
}

/** With another's login as their name, a player would be taken for the other by `void` and `erase`. */
export function checkNotLogin(db: Database, name: Result<string>, oldName?: string): Result<string> {
  const owner = name.ok && !holderOf(db, name.value) && loginOwner(db, name.value);
  if (!name.ok || !owner || owner === oldName) return name;
  const advice = oldName ? ` To merge the two players, give the name ${quote(owner)}.` : '';
  return refuse(`${name.value} is the login of ${owner}.${advice}`);
}

export function findHolder(db: Database, name: string): Result<PlayerRow> {
  if (levelNamed(name)) return refuse(`${quote(name)} is the computer, not a person.`);
  const holder = holderOf(db, nameMeant(db, name));
  return holder ? accept(holder) : refuse(`There is no player called ${quote(name)}.`);
}

/** Like `findHolder`, but also refuses someone who has been erased. */
export function findPerson(db: Database, name: string): Result<PlayerRow> {
  const found = findHolder(db, name);
  return found.ok && found.value.is_erased ? refuse(`${found.value.name} has been erased.`) : found;
}

/** Looks the name up before the transaction as well as inside, so that a mistyped name does not create the folder. */
export function changePlayer<Value>(
  db: Database,
  find: typeof findPerson,
  name: string,
  change: (player: PlayerRow) => Result<Value>,
): Result<Value> {
  const known = find(db, name);
  if (!known.ok) return known;
  return db.transact(() => {
    const found = find(db, name);
    return found.ok ? change(found.value) : found;
  });
}

export const heldNames = (db: Database): string[] =>
  db.column('SELECT name FROM players WHERE holds_name AND NOT is_erased');

const newNameCheckFor = (name: string): typeof checkNewName => (isBotName(name) ? checkNewBotName : checkNewName);

const MEMBERS = `
  SELECT name, is_banned,
    (SELECT total(won + drawn + lost) FROM standings WHERE player = id AND game = '') played,
    (SELECT json_group_array(fingerprint ORDER BY rowid) FROM keys WHERE player = id) keys,
    (SELECT login FROM passcodes WHERE player = players.id) login
  FROM players WHERE holds_name AND (is_banned OR NOT is_erased)`;

const recentNames = (db: Database): string[] =>
  db.column('SELECT name FROM players WHERE played_here IS NOT NULL ORDER BY played_here DESC');

export const rosterIn = (db: Database, writes: WriteQueue) => ({
  /** Whether this is the name that an erased player's games now go by. */
  isErased: (name: string): boolean => holderOf(db, name)?.is_erased === 1,
  /** The name as it was first typed, or undefined for a name that is free. */
  knownName: (name: string): string | undefined => holderOf(db, name)?.name,
  /** People who have played at this keyboard, the latest first. */
  recentNames: (): string[] => recentNames(db),
  /** Everyone but the computer, in order of name, with how many of their games count and their keys' fingerprints. */
  members: () =>
    db
      .all<{name: string; is_banned: number; played: number; keys: string; login: string | null}>(MEMBERS)
      .filter(({name}) => !levelNamed(name))
      .map(({keys, login, is_banned, ...row}) => ({
        ...row,
        keys: JSON.parse(keys) as string[],
        ...(login !== null && {login}),
        ...(is_banned && {isBanned: true}),
      }))
      .sort((one, other) => compareNames(one.name, other.name)),
  /** Notes that these people are playing at this keyboard, which also keeps their names from SSH newcomers. */
  rememberNames(typed: readonly string[]): void {
    const recent = recentNames(db);
    const names = typed
      .filter((name) => !levelNamed(name) && !isBotName(name))
      .map((name) => holderOf(db, name)?.name ?? valueOrFail(checkName(name)));
    if (names.every((name, place) => name === recent[place])) return;
    const enrolAll = (): string[] => names.map((name) => enrol(db, name));
    void writes.writeSoon(() => notePlayedHere(db, enrolAll()));
  },
});

const nameForKey = (db: Database, fingerprint: string): string | undefined =>
  db.value('SELECT name FROM keys JOIN players ON id = player WHERE fingerprint = ?', fingerprint);

/** The changes of names and keys that only a command or the server may make. */
export const membershipOf = (db: Database) => ({
  nameForKey: (fingerprint: string): string | undefined => nameForKey(db, fingerprint),

  claimName(typed: string, fingerprint: string): Result<string> {
    const name = isBotName(typed) ? checkBotName(typed) : checkName(typed);
    if (!name.ok) return name;
    return db.transact(() => {
      const [owner, holder] = [nameForKey(db, fingerprint), holderOf(db, name.value)];
      if (owner !== undefined)
        return owner === holder?.name ? accept(owner) : refuse(`This key already plays as ${owner}.`);
      if (holder || loginOwner(db, name.value)) return refuse(`The name ${holder?.name ?? name.value} is taken.`);
      const fresh = newNameCheckFor(name.value)(name.value, heldNames(db));
      if (fresh.ok) addKey(db, enrol(db, name.value), fingerprint);
      return fresh;
    });
  },

  /** Lets a key play as someone who exists already, and no longer as anyone else. */
  linkKey: (typed: string, fingerprint: string): Result<string> =>
    changePlayer(db, findPerson, typed, ({id, name}) => {
      const owner = nameForKey(db, fingerprint);
      if (owner !== undefined && isBotName(owner) !== isBotName(name)) {
        return refuse(`That key plays as ${owner}. A key cannot pass between a person and a bot: make a new one.`);
      }
      if (owner !== name) addKey(db, id, fingerprint);
      return accept(name);
    }),

  /** Renames a player, or merges two players if the new name is in use. Returns the name as it is now shown. */
  rename(oldName: string, newName: string): Result<string> {
    const found = findPerson(db, oldName);
    if (!found.ok) return found;
    const {id, name} = found.value;
    if (isBotName(newName.trim()) !== isBotName(name))
      return refuse("A name ends in (bot) if it is a bot's, and only then.");
    const othersNames = heldNames(db).filter((each) => each !== name);
    const typed = checkNotLogin(db, newNameCheckFor(name)(newName, othersNames), name);
    if (!typed.ok) return typed;
    if (typed.value === name) return refuse(`${name} has that name already.`);

    const into = playerNamed(db, typed.value)?.id ?? id;
    const change = (): Result<string> => {
      if (holderOf(db, name)?.id !== id || (playerNamed(db, typed.value)?.id ?? id) !== into) {
        throw new Failure('The league was changed meanwhile, so nobody was renamed. Try again.');
      }
      renameOrMerge(db, id, typed.value);
      return accept(holderOf(db, typed.value)?.name ?? typed.value);
    };
    if (into === id) return db.transact(change);
    const merged = (player: string): string => (player === id ? into : player);
    return reviseGames(db, change, (game) => {
      const [first, second] = [merged(game.first), merged(game.second)];
      return first === second ? undefined : {...game, first, second};
    });
  },
});
