import {checkName, sameName} from '../core/players/players.ts';
import {type Result, refuse} from '../core/result.ts';
import {describeGame, type Variant} from '../games/catalogue.ts';
import {type Pace, withPace} from '../league/pace.ts';
import type {Member} from './member.ts';

/** A game that someone is waiting to play: against anyone, against one player, or in a private room. */
export interface Offer<Who = Member> extends Variant, Pace {
  readonly from: Who;
  readonly to?: Who;
  readonly room?: string;
}

export const sameRoom = (one: string | undefined, other: string | undefined): boolean =>
  one === undefined || other === undefined ? one === other : sameName(one, other);

/** Whether this member may see the offer and take it up. An offer in a private room is only found by the room's name. */
export const isOpenTo = ({from, to, room}: Offer, member: Member): boolean =>
  from !== member && room === undefined && (to ?? member) === member;

export const describeTerms = (offer: Variant & Pace): string => withPace(describeGame(offer), offer);

/** Whether a new offer and a waiting offer make a game together. */
export function matches<Who>(
  asked: Offer<Who>,
  waiting: Offer<Who>,
  isSame: (one: Who, other: Who) => boolean,
): boolean {
  const wants = ({to}: Offer<Who>, who: Who): boolean => to === undefined || isSame(to, who);
  if (isSame(asked.from, waiting.from) || !wants(asked, waiting.from) || !wants(waiting, asked.from)) return false;
  if (asked.game !== waiting.game || !sameRoom(asked.room, waiting.room)) return false;
  // In a private room, the first player to arrive sets the board, the format and the clock.
  return asked.room !== undefined || describeTerms(asked) === describeTerms(waiting);
}

export function checkRoomName(typed: string): Result<string> {
  const name = checkName(typed);
  return name.ok ? name : refuse(name.reason.replace('A name', 'A room name'));
}
