import {valueOrFail} from '../../core/failure.ts';
import {checkNewName} from '../../core/new-name.ts';
import {checkName, levelNamed} from '../../core/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import type {Registered} from '../league.ts';
import {compareNames, standingOf} from '../standings/standings.ts';
import type {Rename} from '../storage/entries.ts';
import type {Store} from '../storage/store.ts';
import {keyOf} from './names.ts';
import {holdsName, type Roster} from './roster.ts';

export const membersOf = ({summary}: Roster): Registered[] =>
  summary.players
    .filter((player) => holdsName(player) && !levelNamed(player.name))
    .map((player) => ({
      name: player.name,
      played: standingOf(player).played,
      keys: [...player.keys],
    }))
    .sort((one, other) => compareNames(one.name, other.name));

const heldNames = ({summary}: Roster): string[] => summary.players.filter(holdsName).map(({name}) => name);

export const recentNames = (roster: Roster): string[] => roster.summary.recent.map((number) => roster.at(number).name);

export const nameForKey = ({summary}: Roster, fingerprint: string): string | undefined =>
  summary.players.find(({keys}) => keys.includes(fingerprint))?.name;

export function rememberNames(store: Store, typed: readonly string[]): void {
  const roster = store.roster();
  const recent = recentNames(roster);
  const names = typed
    .filter((name) => !levelNamed(name))
    .map((name) => roster.holder(name)?.name ?? valueOrFail(checkName(name)));
  if (names.some((name, place) => name !== recent[place])) store.append({type: 'local', names});
}

export function claimName(store: Store, typed: string, fingerprint: string): Result<string> {
  const name = checkName(typed);
  if (!name.ok) return name;
  return store.change((ledger) => {
    const owner = nameForKey(ledger, fingerprint);
    const holder = ledger.holder(name.value);
    if (owner !== undefined)
      return owner === holder?.name ? accept(owner) : refuse(`This key already plays as ${owner}.`);
    if (holder) return refuse(`The name ${holder.name} is taken.`);
    const fresh = checkNewName(name.value, heldNames(ledger));
    if (fresh.ok) store.append({type: 'key', name: name.value, fingerprint});
    return fresh;
  });
}

export function linkKey(store: Store, typed: string, fingerprint: string): Result<string> {
  return store.change((ledger) => {
    const name = findPerson(ledger, typed);
    if (name.ok && nameForKey(ledger, fingerprint) !== name.value) {
      store.append({type: 'key', name: name.value, fingerprint});
    }
    return name;
  });
}

export function checkRename(roster: Roster, oldName: string, newName: string): Result<Rename> {
  const from = findPerson(roster, oldName);
  if (!from.ok) return from;
  const others = heldNames(roster).filter((name) => name !== from.value);
  const typed = checkNewName(newName, others);
  if (!typed.ok) return typed;
  if (typed.value === from.value) return refuse(`${from.value} has that name already.`);
  const respelt = keyOf(typed.value) === keyOf(from.value);
  const to = respelt ? typed.value : (roster.holder(typed.value)?.name ?? typed.value);
  return accept({type: 'rename', from: from.value, to});
}

function findPerson(roster: Roster, name: string): Result<string> {
  if (levelNamed(name)) return refuse(`${quote(name)} is the computer, not a person.`);
  const holder = roster.holder(name);
  return holder ? accept(holder.name) : refuse(`There is no player called ${quote(name)}.`);
}
