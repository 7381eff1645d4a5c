import {Watched} from '../core/watched.ts';
import {titleWithFormat} from '../games/variants.ts';
import type {Member} from './member.ts';
import {answers, type Offer, sameRoom} from './offer.ts';
import type {Presence} from './presence.ts';

/** The offers that are waiting, one to a member, and which of them answers a new one. */
export class Offers extends Watched {
  readonly #presence: Presence;
  readonly #byMember = new Map<Member, Offer>();

  constructor(presence: Presence) {
    super();
    this.#presence = presence;
  }

  get all(): Offer[] {
    return [...this.#byMember.values()];
  }

  by(member: Member): Offer | undefined {
    return this.#byMember.get(member);
  }

  matching(offer: Offer): Offer | undefined {
    return this.all.find((waiting) => answers(offer, waiting));
  }

  /** Someone else's offer in the private room that this one names. */
  inSameRoom({from, room}: Offer): Offer | undefined {
    return this.all.find((each) => room !== undefined && each.from !== from && sameRoom(each.room, room));
  }

  /** Replaces the member's last offer. */
  post(offer: Offer): void {
    const {from, game, chosen} = offer;
    this.#byMember.set(from, offer);
    from.tell(undefined);
    this.#challenged(offer)?.tell(
      `${from.name} challenges you to ${titleWithFormat(game, chosen)}. You can answer in the lobby.`,
    );
    this.changed();
  }

  withdraw(member: Member, why?: string): void {
    const offer = this.by(member);
    if (!offer) return;
    this.#byMember.delete(member);
    member.tell(why);
    this.#challenged(offer)?.tell(undefined);
    this.changed();
  }

  noteDeparture(member: Member): void {
    this.withdraw(member);
    for (const {from, to} of this.all) if (to === member.name) this.withdraw(from, `${member.name} has left.`);
  }

  #challenged({to}: Offer): Member | undefined {
    return to === undefined ? undefined : this.#presence.find(to);
  }
}
