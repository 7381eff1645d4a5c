import {games} from '../games/catalogue.ts';
import type {League} from '../league/league.ts';
import type {Lobby} from '../lobby/lobby.ts';
import type {Member} from '../lobby/member.ts';
import {describeTerms, isOpenTo, type Offer} from '../lobby/offer.ts';
import {ratingText} from '../reports/league/table.ts';
import {describeProgress, describeStage} from '../reports/tournament.ts';
import {hasStarted, titleOf} from '../tournament/tournament.ts';
import type {Remote} from './session.ts';

export type LobbyView = Readonly<ReturnType<typeof lobbyView>>;

const MOST_PEOPLE = 24;

/** A player's rating at each game, in menu order. It is empty for a game that they have not played. */
export const ratingsOf = (league: League, name: string): string[] =>
  games.map(({id}) => {
    const rating = league.standings.ratingOf(name, id);
    return rating ? ratingText(rating) : '';
  });

/** An offer as it reads to someone who may take it up. */
export const describeOffer = (offer: Offer<{readonly name: string}>): string =>
  `${offer.from.name}${offer.to ? ' challenges you' : ''}: ${describeTerms(offer)}`;

export const challengeTo = ({lobby, member}: Remote): Offer | undefined =>
  lobby.offers.find((offer) => offer.to === member && isOpenTo(offer, member));

/** The most urgent of: a game that the player has left and forfeits at a `clock` time, a challenge, and their offer. */
function calloutFor(remote: Remote): {callout?: string; forfeitAt?: number} {
  const {lobby, member} = remote;
  const room = lobby.roomsOf(member.player).find(({isPaused}) => !isPaused);
  if (room)
    return {callout: 'You are in the middle of a game.', forfeitAt: room.heldUntil(room.seatOf(member.player) ?? 0)};
  const challenge = challengeTo(remote);
  if (challenge) return {callout: describeOffer(challenge)};
  const own = lobby.offerBy(member);
  if (!own) return {};
  const whom = own.room === undefined ? `for ${own.to?.name ?? 'an opponent'}` : `in room ${own.room}`;
  return {callout: `Waiting ${whom}: ${describeTerms(own)}`};
}

/** The part of the view that grows with the crowd. People who are free to play come first. */
function listingOf(lobby: Lobby) {
  const isPlaying = ({player}: Member): number => Number(lobby.isPlaying(player));
  return {
    members: lobby.members.sort((one, other) => isPlaying(one) - isPlaying(other)).slice(0, MOST_PEOPLE),
    games: lobby.publicRooms.map(({referee}) => `${referee.names.join(' v ')}: ${referee.title}`),
  };
}

/** A listing is made once for each state of the lobby, and shared. */
const listings = new WeakMap<object, ReturnType<typeof listingOf>>();

/** Who is here, what is on offer and what is being played. Plain data. */
export function lobbyView(league: League, remote: Remote) {
  const {lobby, member} = remote;
  const listing = listings.get(lobby.state) ?? listingOf(lobby);
  listings.set(lobby.state, listing);
  const {unfinished} = lobby.director;
  const unstarted = unfinished.filter((each) => !hasStarted(each));
  return {
    name: member.name,
    isGuest: member.player.kind === 'guest',
    here: lobby.presence.all.size,
    people: listing.members.map((each) => ({
      name: each.name,
      note: each === member ? ' (you)' : lobby.isPlaying(each.player) ? ' (playing)' : '',
      ratings: ratingsOf(league, each.name),
    })),
    offers: [...lobby.offers.filter((offer) => isOpenTo(offer, member)), ...lobby.slow.openTo(member.player)]
      .map(describeOffer)
      .concat(unstarted.map((each) => `${titleOf(each)}: ${describeProgress(each)}`)),
    playing: listing.games,
    tournaments: unfinished.filter(hasStarted).map((each) => ({title: titleOf(each), stage: describeStage(each)})),
    ...calloutFor(remote),
  };
}
