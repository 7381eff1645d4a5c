import {count, textOf} from '../core/text.ts';
import type {ImportReport} from '../league/league.ts';

const MOST_IDS_LISTED = 5;

export function importReport({added, alreadyHeld, clashes, newPlayers}: ImportReport): string {
  const players = newPlayers > 0 ? ` and ${count(newPlayers, 'new player')}` : '';
  const skipped = alreadyHeld > 0 ? ` Skipped ${alreadyHeld} already held.` : '';
  const ids = clashes.slice(0, MOST_IDS_LISTED).join(', ') + (clashes.length > MOST_IDS_LISTED ? ', ...' : '');
  const warning = `The league has a different game under ${count(clashes.length, 'id')}, and kept its own: ${ids}`;
  return textOf([`Imported ${count(added, 'game')}${players}.${skipped}`, ...(clashes.length > 0 ? [warning] : [])]);
}
