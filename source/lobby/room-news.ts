// What happens in a room, for those who are not at the table.

import {SEATS} from '../games/rules.ts';
import {type Conclusion, describeResult} from '../play/finished.ts';
import type {Presence} from './presence.ts';
import type {Room} from './room.ts';

/** Tells the absent player of a paused game that the other is waiting. */
export function recallAbsentee(room: Room, presence: Presence): void {
  const {names} = room.referee;
  const waiting = SEATS.find((seat) => room.isSeated(seat));
  const absent = SEATS.find((seat) => !room.isSeated(seat));
  if (waiting !== undefined && absent !== undefined) {
    presence.find(names[absent])?.tell(`${names[waiting]} is back for your unfinished game.`);
  }
}

/** Logs it, and keeps it for a player who is away. */
export function reportResult(
  room: Room,
  {game, stored}: Conclusion,
  presence: Presence,
  log: (line: string) => void,
): void {
  const missed = `${describeResult(game)}${game.rated ? '' : ' It does not count.'}`;
  for (const player of room.referee.players) presence.keepIfAway(player, missed);
  const unsaved = stored.ok ? '' : ` NOT SAVED: ${stored.reason}`;
  log(`result ${game.id} ${game.game} ${game.players.join(' v ')}: ${describeResult(game)}${unsaved}`);
}
