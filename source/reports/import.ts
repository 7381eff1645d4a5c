import {count, textOf} from '../core/text/text.ts';
import type {ImportReport} from '../league/management.ts';

const MOST_IDS_LISTED = 5;

function warningAbout(where: string, clashes: readonly string[], kept: string): string[] {
  const ids = [...new Set(clashes)];
  const listed = ids.slice(0, MOST_IDS_LISTED).join(', ') + (ids.length > MOST_IDS_LISTED ? ', ...' : '');
  return ids.length > 0 ? [`${where} under ${count(ids.length, 'id')}, and ${kept}: ${listed}`] : [];
}

export function importReport({added, alreadyHeld, clashes, clashesInFile, newPlayers, voided}: ImportReport): string {
  const players = newPlayers > 0 ? ` and ${count(newPlayers, 'new player')}` : '';
  const skipped = alreadyHeld > 0 ? ` Skipped ${alreadyHeld} already held.` : '';
  return textOf([
    `Imported ${count(added, 'game')}${players}.${skipped}`,
    ...(voided ? [`Voided ${count(voided, 'game')} that the file marks as void.`] : []),
    ...warningAbout('The league has a different game', clashes, 'kept its own'),
    ...warningAbout('The file has different games', clashesInFile, 'only the first was imported'),
  ]);
}
