import {checkName, sameName} from '../core/players/players.ts';
import {type Result, refuse} from '../core/result.ts';
import {describeGame, type Variant} from '../games/variants.ts';
import {type Pace, withPace} from '../league/pace.ts';
import type {Member} from './member.ts';

/** A game that someone is waiting to play: against anyone, against one player, or in a private room. */
export interface Offer extends Variant, Pick<Pace, 'clockMs'> {
  readonly from: Member;
  readonly to?: string;
  readonly room?: string;
}

export const sameRoom = (one: string | undefined, other: string | undefined): boolean =>
  one === undefined || other === undefined ? one === other : sameName(one, other);

/** Whether this member may see the offer, and so take it up. A private room is only ever found by its name. */
export const isOpenTo = ({from, to, room}: Offer, member: Member): boolean =>
  from !== member && room === undefined && (to === undefined || sameName(to, member.name));

export const describeTerms = (offer: Variant & Pace): string => withPace(describeGame(offer), offer);

/** These two are as it reads to someone who may take it up. */
export const whoOffers = ({from, to}: Offer): string => `${from.name}${to ? ' challenges you' : ''}`;
export const describeOffer = (offer: Offer): string => `${whoOffers(offer)}: ${describeTerms(offer)}`;

/** Whether a new offer asks for just what a waiting one gives. */
export function answers(offer: Offer, waiting: Offer): boolean {
  if (offer.from === waiting.from || offer.game !== waiting.game || !sameRoom(offer.room, waiting.room)) return false;
  const wants = ({to}: Offer, member: Member): boolean => to === undefined || sameName(to, member.name);
  const sameTerms = describeTerms(offer) === describeTerms(waiting);
  // In a private room the first in has set the board, the format and the clock.
  return wants(offer, waiting.from) && wants(waiting, offer.from) && (sameTerms || offer.room !== undefined);
}

export function checkRoomName(typed: string): Result<string> {
  const name = checkName(typed);
  return name.ok ? name : refuse(name.reason.replace('A name', 'A room name'));
}
