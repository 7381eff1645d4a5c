import {checkNewName} from '../core/players/new-name.ts';
import {isBotName, type Player, parsePlayer, playerKey, sameName, unlabelled} from '../core/players/players.ts';
import {accept, Failure, type Result, refuse} from '../core/result.ts';
import {quote, shellQuoted} from '../core/text/text.ts';
import type {League} from '../league/league.ts';
import type {Session} from './session.ts';

/** Reads who is to play at this keyboard. A name that is new must not look like a member's, or anyone's in `seated`. */
export function readPlayer(league: League, typed: string, seated: readonly Player[] = []): Result<Player> {
  const player = parsePlayer(typed);
  if (!player.ok || player.value.kind === 'computer') return player;
  if (isBotName(player.value.name))
    return refuse(`${quote(player.value.name)} is kept for bots. To add one, use --bot.`);
  const known = league.players.knownName(player.value.name);
  if (league.players.isErased(player.value.name)) return refuse(`${known} has been erased.`);
  if (known !== undefined) return accept({...player.value, name: known});
  const inUse = [...league.players.members(), ...seated].map(({name}) => name);
  const name = checkNewName(player.value.name, inUse);
  return name.ok ? player : name;
}

const botsAmong = (players: readonly Player[]): Player[] => players.filter(({kind}) => kind === 'bot');

/** The command line that carries on with these players. A bot's command is never stored, so it must be given again. */
export function commandFor(command: 'continue' | 'tournament', players: readonly Player[]): string {
  const options = botsAmong(players).map(({name}) => `--bot ${shellQuoted(`${unlabelled(name)}=COMMAND`)}`);
  return ['tuckshop', command, ...options].join(' ');
}

/** Throws a `Failure` that says how to carry on, unless every bot among `players` was given with `--bot`. */
export function requireBots(
  {bots, league}: Session,
  players: readonly Player[],
  command: 'continue' | 'tournament',
): void {
  const keyOf = (player: Player): string => playerKey(league.directory.lookUp(player));
  const given = bots?.players.map(keyOf) ?? [];
  if (botsAmong(players).every((player) => given.includes(keyOf(player)))) return;
  throw new Failure(`Carry on with: ${commandFor(command, players)}`);
}

/** Like `readPlayer`, but also accepts the name of a bot that was given with `--bot`. */
export function readSeat({bots, league}: Session, typed: string, seated: readonly Player[]): Result<Player> {
  const bot = bots?.players.find(({name}) => sameName(name, typed));
  return bot ? accept(bot) : readPlayer(league, typed, seated);
}
