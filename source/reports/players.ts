import {type Column, tableLines} from '../core/text/table.ts';
import {textOf} from '../core/text/text.ts';
import type {Registered} from '../league/league.ts';

/** One line of the list. A player's second and later keys have a line each, with nothing else on it. */
interface Listing {
  readonly member?: Registered;
  readonly key: string;
}

const COLUMNS: readonly Column<Listing>[] = [
  {heading: 'Player', cell: ({member}) => member?.name ?? ''},
  {heading: 'Played', cell: ({member}) => member?.played ?? '', right: true},
];

export function playersReport(members: readonly Registered[], logins: ReadonlyMap<string, string>): string {
  if (members.length === 0) return 'Nobody has played yet.\n';
  const listings = members.flatMap((member): Listing[] => {
    const [first = '', ...others] = member.keys;
    return [{member, key: first}, ...others.map((key) => ({key}))];
  });
  const keys: Column<Listing>[] = listings.some(({key}) => key) ? [{heading: 'SSH keys', cell: ({key}) => key}] : [];
  const status: Column<Listing> = {heading: 'Status', cell: ({member}) => (member?.isBanned ? 'banned' : '')};
  const login: Column<Listing> = {heading: 'Login', cell: ({member}) => logins.get(member?.name ?? '') ?? ''};
  const bans = members.some(({isBanned}) => isBanned) ? [status] : [];
  return textOf(tableLines([...COLUMNS, ...(logins.size > 0 ? [login] : []), ...bans, ...keys], listings));
}
