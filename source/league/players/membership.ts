import {valueOrFail} from '../../core/failure.ts';
import {checkNewBotName, checkNewName} from '../../core/new-name.ts';
import {checkBotName, checkName, isBotName, levelNamed} from '../../core/players.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import type {Registered} from '../league.ts';
import {compareNames, standingOf} from '../standings/standings.ts';
import type {Store} from '../storage/store.ts';
import type {StoredPlayer} from '../storage/summary.ts';
import {enrol} from './enrol.ts';
import {keyOf} from './names.ts';
import {isMember, type Roster} from './roster.ts';

export const membersOf = ({summary}: Roster): Registered[] =>
  summary.players
    .filter((player) => isMember(player) && (!player.isErased || player.ban))
    .map((player) => ({
      name: player.name,
      played: standingOf(player).played,
      keys: [...player.keys],
      ...(player.ban && {isBanned: true as const}),
    }))
    .sort((one, other) => compareNames(one.name, other.name));

const heldNames = ({summary}: Roster): string[] =>
  summary.players.filter(({holdsName, isErased}) => holdsName && !isErased).map(({name}) => name);

const newNameCheckFor = (name: string): typeof checkNewName => (isBotName(name) ? checkNewBotName : checkNewName);

export const recentNames = (roster: Roster): string[] => roster.summary.recent.map((number) => roster.at(number).name);

export const nameForKey = ({summary}: Roster, fingerprint: string): string | undefined =>
  summary.players.find(({keys}) => keys.includes(fingerprint))?.name;

export function rememberNames(store: Store, typed: readonly string[]): void {
  const roster = store.roster();
  const recent = recentNames(roster);
  const names = typed
    .filter((name) => !levelNamed(name) && !isBotName(name))
    .map((name) => roster.holder(name)?.name ?? valueOrFail(checkName(name)));
  if (names.every((name, place) => name === recent[place])) return;
  store.change((ledger) => {
    const people = names
      .filter((name, at) => names.findIndex((each) => keyOf(each) === keyOf(name)) === at)
      .map((name) => enrol(ledger, name, 'claim'));
    store.append(...people.flatMap(({entries}) => entries), {type: 'local', players: people.map(({id}) => id)});
  });
}

export function claimName(store: Store, typed: string, fingerprint: string): Result<string> {
  const name = isBotName(typed) ? checkBotName(typed) : checkName(typed);
  if (!name.ok) return name;
  return store.change((ledger) => {
    const owner = nameForKey(ledger, fingerprint);
    const holder = ledger.holder(name.value);
    if (owner !== undefined)
      return owner === holder?.name ? accept(owner) : refuse(`This key already plays as ${owner}.`);
    if (holder) return refuse(`The name ${holder.name} is taken.`);
    const fresh = newNameCheckFor(name.value)(name.value, heldNames(ledger));
    if (!fresh.ok) return fresh;
    const {id, entries} = enrol(ledger, name.value, 'claim');
    store.append(...entries, {type: 'key', player: id, fingerprint});
    return fresh;
  });
}

export function linkKey(store: Store, typed: string, fingerprint: string): Result<string> {
  return store.change((ledger) => {
    const found = findPerson(ledger, typed);
    if (!found.ok) return found;
    const {id, name, keys} = found.value;
    const owner = nameForKey(ledger, fingerprint);
    if (owner !== undefined && isBotName(owner) !== isBotName(name)) {
      return refuse(`That key plays as ${owner}. A key cannot pass between a person and a bot: make a new one.`);
    }
    if (!keys.includes(fingerprint)) store.append({type: 'key', player: id, fingerprint});
    return accept(name);
  });
}

/** One write to the log and nothing else, so it has either happened or not. */
export function rename(store: Store, oldName: string, newName: string): Result<string> {
  return store.change((ledger) => {
    const found = findPerson(ledger, oldName);
    if (!found.ok) return found;
    const {id, name} = found.value;
    if (isBotName(newName.trim()) !== isBotName(name))
      return refuse("A name ends in (bot) if it is a bot's, and only then.");
    const typed = newNameCheckFor(name)(
      newName,
      heldNames(ledger).filter((each) => each !== name),
    );
    if (!typed.ok) return typed;
    if (typed.value === name) return refuse(`${name} has that name already.`);
    const other = ledger.named(typed.value);
    if (!other || other.id === id) {
      store.append({type: 'player', id, name: typed.value});
      return typed;
    }
    store.append(...enrol(ledger, typed.value, 'claim').entries, {type: 'merge', from: id, into: other.id});
    return other.holdsName ? accept(other.name) : typed;
  });
}

export function findPerson(roster: Roster, name: string, {evenErased = false} = {}): Result<StoredPlayer> {
  if (levelNamed(name)) return refuse(`${quote(name)} is the computer, not a person.`);
  const holder = roster.holder(name);
  if (holder?.isErased && !evenErased) return refuse(`${holder.name} has been erased.`);
  return holder ? accept(holder) : refuse(`There is no player called ${quote(name)}.`);
}
