import {range} from '../../core/lists.ts';
import {accept, type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text.ts';
import {newestFirst} from '../history.ts';
import type {Entry} from '../storage/entries.ts';
import type {Store} from '../storage/store.ts';

/** Keeps a line within the longest that the log reads. */
const IDS_A_LINE = 10_000;

export const voidEntries = (ids: readonly string[], type: 'void' | 'restore'): Entry[] =>
  range(1, Math.ceil(ids.length / IDS_A_LINE)).map((line) => ({
    type,
    games: ids.slice((line - 1) * IDS_A_LINE, line * IDS_A_LINE),
    at: new Date().toISOString(),
  }));

export function setVoid(store: Store, ids: readonly string[], isVoid: boolean): Result<string[]> {
  const {index} = store.ledger();
  const unknown = ids.find((id) => !index.find(id));
  if (unknown !== undefined) return refuse(`There is no game ${quote(unknown)}. The history lists the ids.`);
  const changing = [...new Set(ids)].filter((id) => index.find(id)?.isVoid !== isVoid);
  if (changing.length > 0) store.revise(voidEntries(changing, isVoid ? 'void' : 'restore'));
  return accept(changing);
}

export function gamesOf(store: Store, player: string): Result<string[]> {
  if (!store.roster().named(player)) return refuse(`There is no player called ${quote(player)}.`);
  return accept(Array.from(newestFirst(store, {player}, {}), ({id}) => id));
}
