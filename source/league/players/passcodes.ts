import {randomBytes} from 'node:crypto';
import {checkNewName} from '../../core/players/new-name.ts';
import {isBotName, levelNamed, sameName} from '../../core/players/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import type {Passcode, Passcodes, Recipients} from '../management.ts';
import type {Database} from '../storage/database.ts';
import {findPerson, heldNames} from './membership.ts';
import {enrol, holderOf} from './players.ts';

const LONGEST_TYPED = 100;

/** Small Latin letters and digits, which every keyboard and every `ssh` can send. "Zoë O'Neil" is zoeoneil. */
export const loginFrom = (text: string): string =>
  text
    .slice(0, LONGEST_TYPED)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[ßæœøłđðþı]/g, (letter) => SPELT[letter] ?? '')
    .replace(/[^a-z\d]/g, '');

const SPELT: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

const forLogin = (db: Database, typed: string): Passcode | undefined =>
  db.get('SELECT * FROM passcodes WHERE login = ?', loginFrom(typed));

function nameMeant(db: Database, typed: string): string {
  if (holderOf(db, typed) || levelNamed(typed)) return typed;
  return (
    db.value('SELECT name FROM passcodes JOIN players ON players.id = player WHERE login = ?', loginFrom(typed)) ??
    typed
  );
}

function freeLogin(db: Database, name: string): string {
  const stem = loginFrom(name) || 'player';
  for (let number = 1; ; number++) {
    const login = number === 1 ? stem : `${stem}${number}`;
    if (login !== 'guest' && !forLogin(db, login)) return login;
  }
}

function checkNew(db: Database, typed: string, inUse: readonly string[]): Result<string> {
  const holder = holderOf(db, typed);
  if (holder) return refuse('There is a player of that name already. To give them a card, use "players passcode".');
  return checkNewName(typed, inUse);
}

function checkKnown(db: Database, typed: string): Result<string> {
  const found = findPerson(db, nameMeant(db, typed));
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
  return problems.length > 0 ? refuse([...problems, 'Nothing was changed.'].join('\n')) : accept(names);
}

function setPasscode(db: Database, name: string, hash: string): string {
  const player = enrol(db, name);
  const login = db.value<string>('SELECT login FROM passcodes WHERE player = ?', player) ?? freeLogin(db, name);
  db.run('INSERT OR REPLACE INTO passcodes VALUES (?, ?, ?, ?)', randomBytes(8).toString('hex'), player, login, hash);
  return login;
}

export const passcodesIn = (db: Database): Passcodes => ({
  check: (names, recipients) => check(db, names, recipients),
  issue: (people, recipients) =>
    db.transact(() => {
      const checked = check(
        db,
        people.map(({name}) => name),
        recipients,
      );
      return checked.ok ? accept(people.map(({name, hash}) => setPasscode(db, name, hash))) : checked;
    }),
  forLogin: (typed) => forLogin(db, typed),
  nameMeant: (typed) => nameMeant(db, typed),
  playerWith: (id) => db.value('SELECT player FROM passcodes WHERE id = ?', id),
  logins() {
    const rows = db.all<{name: string; login: string}>(
      'SELECT name, login FROM passcodes JOIN players ON players.id = player',
    );
    return new Map(rows.map(({name, login}) => [name, login]));
  },
  signIn(id) {
    const row = db.get<{passcode: string; player: string; expires_at: number}>(
      'SELECT * FROM sign_ins WHERE id = ?',
      id,
    );
    return row && {passcode: {id: row.passcode, player: row.player}, expiresAt: row.expires_at};
  },
  addSignIn(id, {passcode, expiresAt}) {
    const add = (): void => {
      db.run('DELETE FROM sign_ins WHERE expires_at < ?', Date.now());
      db.run('INSERT INTO sign_ins VALUES (?, ?, ?, ?)', id, passcode.id, passcode.player, expiresAt);
    };
    // A whole class signs in at once, and a power cut could only make someone sign in again.
    return db.write(add, undefined, 'soon');
  },
  removeSignIn: (id) => void db.transact(() => db.run('DELETE FROM sign_ins WHERE id = ?', id)),
});
