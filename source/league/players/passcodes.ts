import {randomBytes} from 'node:crypto';
import {checkNewName} from '../../core/players/new-name.ts';
import {isBotName, sameName} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote, shellQuoted} from '../../core/text/text.ts';
import type {Database} from '../storage/database.ts';
import type {WriteQueue} from '../storage/write-queue.ts';
import {checkNotLogin, findPerson, heldNames, nameMeant} from './membership.ts';
import {loginFrom} from './names.ts';
import {enrol, holderOf} from './players.ts';

export interface Passcode {
  /** A new passcode has a new id. */
  readonly id: string;
  /** The player's id. */
  readonly player: string;
  readonly login: string;
  readonly hash: string;
}

interface SignIn {
  readonly passcode: Pick<Passcode, 'id' | 'player'>;
  readonly expiresAt: number;
}

/** Whether passcodes are for people who are new to the league, or for people whom it knows. */
export type Recipients = 'new' | 'known';

const forLogin = (db: Database, typed: string): Passcode | undefined =>
  db.get('SELECT * FROM passcodes WHERE login = ?', loginFrom(typed));

function freeLogin(db: Database, player: string, name: string): string {
  const stem = loginFrom(name) || 'player';
  for (let number = 1; ; number++) {
    const login = number === 1 ? stem : `${stem}${number}`;
    if (login !== 'guest' && !forLogin(db, login) && (holderOf(db, login)?.id ?? player) === player) return login;
  }
}

export const commandToAdd = (names: readonly string[]): string =>
  `tuckshop players add ${names.map(shellQuoted).join(' ')}`;

function checkNew(db: Database, typed: string, inUse: readonly string[]): Result<string> {
  if (!holderOf(db, typed)) return checkNotLogin(db, checkNewName(typed, inUse));
  return refuse('There is a player of that name already.');
}

function checkKnown(db: Database, typed: string): Result<string> {
  const found = findPerson(db, typed);
  if (!found.ok) return found;
  return isBotName(found.value.name) ? refuse('A bot connects with a key.') : accept(found.value.name);
}

function check(db: Database, typed: readonly string[], recipients: Recipients): Result<string[]> {
  const [held, names, problems] = [heldNames(db), [] as string[], [] as string[]];
  for (const each of typed) {
    const name = recipients === 'new' ? checkNew(db, each, [...held, ...names]) : checkKnown(db, each);
    if (!name.ok) problems.push(`${quote(each)}: ${name.reason}`);
    else if (names.some((other) => sameName(other, name.value))) {
      problems.push(`${quote(each)}: That name is in the list twice. Add an initial to tell two people apart.`);
    } else names.push(name.value);
  }
  if (problems.length === 0) return accept(names);
  const advice =
    names.length > 0
      ? ` To add only the new names, run: ${commandToAdd(names)}`
      : ' To give a player a new card, use "players passcode".';
  const hasPlayers = recipients === 'new' && typed.some((each) => holderOf(db, each));
  return refuse([...problems, `Nothing was changed.${hasPlayers ? advice : ''}`].join('\n'));
}

function setPasscode(db: Database, name: string, hash: string): string {
  const player = enrol(db, name);
  const login = db.value<string>('SELECT login FROM passcodes WHERE player = ?', player) ?? freeLogin(db, player, name);
  db.run('INSERT OR REPLACE INTO passcodes VALUES (?, ?, ?, ?)', randomBytes(8).toString('hex'), player, login, hash);
  return login;
}

/** Members' logins and passcodes, and the browsers that are signed in with them. */
export const passcodesIn = (db: Database, writes: WriteQueue) => ({
  /** Returns the names as the league will show them, or every reason why `issue` would refuse. */
  check: (names: readonly string[], recipients: Recipients): Result<string[]> => check(db, names, recipients),

  /** Sets a passcode for everyone or nobody, in place of any earlier passcode. Returns each person's login. */
  issue: (people: readonly {name: string; hash: string}[], recipients: Recipients): Result<string[]> =>
    db.transact(() => {
      const names = people.map(({name}) => name);
      const checked = check(db, names, recipients);
      if (!checked.ok) return checked;
      // Everyone is enrolled first, so that no login is the name of someone further down the list.
      for (const name of names) enrol(db, name);
      return accept(people.map(({name, hash}) => setPasscode(db, name, hash)));
    }),

  forLogin: (typed: string): Passcode | undefined => forLogin(db, typed),

  nameMeant: (typed: string): string => nameMeant(db, typed),

  /** The id of the player whom a passcode signs in now, or undefined if the passcode has been replaced. */
  playerWith: (id: string): string | undefined => db.value('SELECT player FROM passcodes WHERE id = ?', id),

  signIn(id: string): SignIn | undefined {
    const sql = 'SELECT * FROM sign_ins WHERE id = ?';
    const row = db.get<{passcode: string; player: string; expires_at: number}>(sql, id);
    return row && {passcode: {id: row.passcode, player: row.player}, expiresAt: row.expires_at};
  },

  addSignIn(id: string, {passcode, expiresAt}: SignIn): Promise<Result<void>> {
    const add = (): void => {
      db.run('DELETE FROM sign_ins WHERE expires_at < ?', Date.now());
      db.run('INSERT INTO sign_ins VALUES (?, ?, ?, ?)', id, passcode.id, passcode.player, expiresAt);
    };
    // No full sync: a whole class signs in at once, and a power cut could only make someone sign in again.
    return writes.write(add, undefined, 'NORMAL');
  },

  removeSignIn: (id: string): void => void db.transact(() => db.run('DELETE FROM sign_ins WHERE id = ?', id)),
});
