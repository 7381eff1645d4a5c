import {Failure} from '../core/failure.ts';
import {type Player, playerKey, sameName, unlabelled} from '../core/players/players.ts';
import {accept, type Result} from '../core/result.ts';
import {readPlayer} from './read-player.ts';
import type {Session} from './session.ts';

const shellQuoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

const botsAmong = (players: readonly Player[]): Player[] => players.filter(({kind}) => kind === 'bot');

/** The command line that carries on with these players. A bot's command is never stored, so it must be given again. */
export function commandFor(command: 'continue' | 'tournament', players: readonly Player[]): string {
  const options = botsAmong(players).map(({name}) => `--bot ${shellQuoted(`${unlabelled(name)}=COMMAND`)}`);
  return ['tuckshop', command, ...options].join(' ');
}

/** Throws a `Failure` that says how to carry on, unless each bot among them was given to this run of tuckshop. */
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

/** As `readPlayer`, for a question that also offers the bots that were given. */
export function readSeat({bots, league}: Session, typed: string, seated: readonly Player[]): Result<Player> {
  const bot = bots?.players.find(({name}) => sameName(name, typed));
  return bot ? accept(bot) : readPlayer(league, typed, seated);
}
