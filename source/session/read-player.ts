import {checkNewName} from '../core/players/new-name.ts';
import {isBotName, type Player, parsePlayer} from '../core/players/players.ts';
import {accept, type Result, refuse} from '../core/result.ts';
import {quote} from '../core/text/text.ts';
import type {League} from '../league/league.ts';

/** Reads who is to play at this keyboard. A name that is new must not look like a member's, or anyone's in `seated`. */
export function readPlayer(league: League, typed: string, seated: readonly Player[] = []): Result<Player> {
  const player = parsePlayer(typed);
  if (!player.ok || player.value.kind === 'computer') return player;
  if (isBotName(player.value.name))
    return refuse(`${quote(player.value.name)} is kept for bots. To add one, use --bot.`);
  const known = league.knownName(player.value.name);
  if (league.isErased(player.value.name)) return refuse(`${known} has been erased.`);
  if (known !== undefined) return accept({...player.value, name: known});
  const inUse = [...league.members(), ...seated].map(({name}) => name);
  const name = checkNewName(player.value.name, inUse);
  return name.ok ? player : name;
}
