import {Failure, valueOrFail} from '../../core/failure.ts';
import {checkNewBotName, checkNewName} from '../../core/players/new-name.ts';
import {checkBotName, checkName, isBotName, levelNamed} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Registered} from '../league.ts';
import type {ManagedLeague} from '../management.ts';
import {compareNames} from '../standings/standings.ts';
import {reviseGames} from '../standings/tally.ts';
import type {Database} from '../storage/database.ts';
import {
  addKey,
  enrol,
  holderOf,
  mergePlayers,
  notePlayedHere,
  type PlayerRow,
  playerNamed,
  setName,
} from './players.ts';

export function findPerson(db: Database, name: string, {evenErased = false} = {}): Result<PlayerRow> {
  if (levelNamed(name)) return refuse(`${quote(name)} is the computer, not a person.`);
  const holder = holderOf(db, name);
  if (holder?.is_erased && !evenErased) return refuse(`${holder.name} has been erased.`);
  return holder ? accept(holder) : refuse(`There is no player called ${quote(name)}.`);
}

export const heldNames = (db: Database): string[] =>
  db.column('SELECT name FROM players WHERE holds_name AND NOT is_erased');

const recentNames = (db: Database): string[] =>
  db.column('SELECT name FROM players WHERE played_here IS NOT NULL ORDER BY played_here DESC');

const nameForKey = (db: Database, fingerprint: string): string | undefined =>
  db.value('SELECT name FROM keys JOIN players ON id = player WHERE fingerprint = ?', fingerprint);

const newNameCheckFor = (name: string): typeof checkNewName => (isBotName(name) ? checkNewBotName : checkNewName);

function members(db: Database): Registered[] {
  const rows = db.all<{name: string; is_banned: number; played: number; keys: string}>(
    `SELECT name, is_banned,
       (SELECT total(won + drawn + lost) FROM standings WHERE player = id AND game = '') played,
       (SELECT json_group_array(fingerprint ORDER BY rowid) FROM keys WHERE player = id) keys
     FROM players WHERE holds_name AND (is_banned OR NOT is_erased)`,
  );
  return rows
    .filter(({name}) => !levelNamed(name))
    .map(({name, played, keys, is_banned}) => ({
      name,
      played,
      keys: JSON.parse(keys),
      ...(is_banned ? {isBanned: true as const} : {}),
    }))
    .sort((one, other) => compareNames(one.name, other.name));
}

function rememberNames(db: Database, typed: readonly string[]): void {
  const recent = recentNames(db);
  const names = typed
    .filter((name) => !levelNamed(name) && !isBotName(name))
    .map((name) => holderOf(db, name)?.name ?? valueOrFail(checkName(name)));
  if (names.every((name, place) => name === recent[place])) return;
  const enrolAll = (): string[] => names.map((name) => enrol(db, name));
  void db.writeSoon(() => notePlayedHere(db, enrolAll()));
}

function claimName(db: Database, typed: string, fingerprint: string): Result<string> {
  const name = isBotName(typed) ? checkBotName(typed) : checkName(typed);
  if (!name.ok) return name;
  return db.transact(() => {
    const [owner, holder] = [nameForKey(db, fingerprint), holderOf(db, name.value)];
    if (owner !== undefined)
      return owner === holder?.name ? accept(owner) : refuse(`This key already plays as ${owner}.`);
    if (holder) return refuse(`The name ${holder.name} is taken.`);
    const fresh = newNameCheckFor(name.value)(name.value, heldNames(db));
    if (fresh.ok) addKey(db, enrol(db, name.value), fingerprint);
    return fresh;
  });
}

/** Looks before it writes too, so that a mistyped name does not even create the folder. */
export function changePerson<Value>(
  db: Database,
  name: string,
  which: {evenErased?: boolean},
  change: (player: PlayerRow) => Result<Value>,
): Result<Value> {
  const known = findPerson(db, name, which);
  if (!known.ok) return known;
  return db.transact(() => {
    const found = findPerson(db, name, which);
    return found.ok ? change(found.value) : found;
  });
}

const linkKey = (db: Database, typed: string, fingerprint: string): Result<string> =>
  changePerson(db, typed, {}, ({id, name}) => {
    const owner = nameForKey(db, fingerprint);
    if (owner !== undefined && isBotName(owner) !== isBotName(name)) {
      return refuse(`That key plays as ${owner}. A key cannot pass between a person and a bot: make a new one.`);
    }
    if (owner !== name) addKey(db, id, fingerprint);
    return accept(name);
  });

function rename(db: Database, oldName: string, newName: string): Result<string> {
  const found = findPerson(db, oldName);
  if (!found.ok) return found;
  const {id, name} = found.value;
  if (isBotName(newName.trim()) !== isBotName(name))
    return refuse("A name ends in (bot) if it is a bot's, and only then.");
  const othersNames = heldNames(db).filter((each) => each !== name);
  const typed = newNameCheckFor(name)(newName, othersNames);
  if (!typed.ok) return typed;
  if (typed.value === name) return refuse(`${name} has that name already.`);

  const into = playerNamed(db, typed.value)?.id ?? id;
  const change = (): Result<string> => {
    if (holderOf(db, name)?.id !== id || (playerNamed(db, typed.value)?.id ?? id) !== into) {
      throw new Failure('The league was changed meanwhile, so nobody was renamed. Try again.');
    }
    if (into === id) setName(db, id, typed.value);
    else mergePlayers(db, id, enrol(db, typed.value));
    return accept(holderOf(db, typed.value)?.name ?? typed.value);
  };
  if (into === id) return db.transact(change);
  const merged = (player: string): string => (player === id ? into : player);
  return reviseGames(db, change, (game) => {
    const [first, second] = [merged(game.first), merged(game.second)];
    return first === second ? undefined : {...game, first, second};
  });
}

type Members = Pick<
  ManagedLeague,
  | 'members'
  | 'isErased'
  | 'knownName'
  | 'recentNames'
  | 'rememberNames'
  | 'rename'
  | 'nameForKey'
  | 'claimName'
  | 'linkKey'
>;

export const membersIn = (db: Database): Members => ({
  isErased: (name) => holderOf(db, name)?.is_erased === 1,
  members: () => members(db),
  knownName: (name) => holderOf(db, name)?.name,
  recentNames: () => recentNames(db),
  rememberNames: (names) => rememberNames(db, names),
  rename: (oldName, newName) => rename(db, oldName, newName),
  nameForKey: (fingerprint) => nameForKey(db, fingerprint),
  claimName: (name, fingerprint) => claimName(db, name, fingerprint),
  linkKey: (name, fingerprint) => linkKey(db, name, fingerprint),
});
