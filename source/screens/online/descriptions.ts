import {games} from '../../games/catalogue.ts';
import {describeGame} from '../../games/variants.ts';
import type {League} from '../../league/league.ts';
import type {Member} from '../../lobby/member.ts';
import type {Offer} from '../../lobby/offer.ts';
import {ratingText} from '../../reports/table.ts';

/** One for each game, in menu order: "-" where they have not played it. */
export const ratingsOf = (league: League, {name}: Member): string[] =>
  games.map(({id}) => {
    const rating = league.ratingOf(name, id);
    return rating ? ratingText(rating) : '-';
  });

export function describeOwnOffer(offer: Offer): string {
  const whom = offer.room === undefined ? `for ${offer.to ?? 'an opponent'}` : `in room ${offer.room}`;
  return `Waiting ${whom}: ${describeGame(offer)}`;
}
