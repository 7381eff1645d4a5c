import {games} from '../games/catalogue.ts';
import type {League} from '../league/league.ts';
import {describeOffer, describeTerms, isOpenTo, type Offer} from '../lobby/offer.ts';
import {ratingText} from '../reports/league/table.ts';
import {describeProgress} from '../reports/tournament.ts';
import {hasStarted, isOver, titleOf} from '../tournament/tournament.ts';
import type {Remote} from './session.ts';

/** Who is here, what is on offer and what is being played. Plain data. */
export interface LobbyView {
  readonly name: string;
  readonly isGuest: boolean;
  readonly here: number;
  /** The first few, with those who are free to play first. */
  readonly people: readonly {readonly name: string; readonly note: string; readonly ratings: readonly string[]}[];
  readonly offers: readonly string[];
  readonly playing: readonly string[];
  /** The one thing that most needs this player. */
  readonly callout?: string;
  /** When they forfeit the game that they have left. */
  readonly forfeitAt?: number;
}

const MOST_PEOPLE = 24;

/** One for each game, in menu order: empty where they have not played it. */
export const ratingsOf = (league: League, name: string): string[] =>
  games.map(({id}) => {
    const rating = league.ratingOf(name, id);
    return rating ? ratingText(rating) : '';
  });

export const challengeTo = ({lobby, member}: Remote): Offer | undefined =>
  lobby.offers.find((offer) => offer.to !== undefined && isOpenTo(offer, member));

function calloutFor(remote: Remote): Pick<LobbyView, 'callout' | 'forfeitAt'> {
  const {lobby, member} = remote;
  const room = lobby.roomsOf(member.name).find(({isPaused}) => !isPaused);
  if (room)
    return {callout: 'You are in the middle of a game.', forfeitAt: room.heldUntil(room.seatOf(member.name) ?? 0)};
  const challenge = challengeTo(remote);
  if (challenge) return {callout: describeOffer(challenge)};
  const own = lobby.offerBy(member);
  if (!own) return {};
  const whom = own.room === undefined ? `for ${own.to ?? 'an opponent'}` : `in room ${own.room}`;
  return {callout: `Waiting ${whom}: ${describeTerms(own)}`};
}

export function lobbyView(league: League, remote: Remote): LobbyView {
  const {lobby, member} = remote;
  const tournaments = (started: boolean): string[] =>
    lobby.director.tournaments.all
      .filter((each) => hasStarted(each) === started && !isOver(each))
      .map((each) => `${titleOf(each)}: ${describeProgress(each)}`);
  return {
    name: member.name,
    isGuest: member.player.kind === 'guest',
    here: lobby.members.length,
    people: lobby.membersFreeFirst.slice(0, MOST_PEOPLE).map((each) => ({
      name: each.name,
      note: each === member ? ' (you)' : lobby.isPlaying(each.name) ? ' (playing)' : '',
      ratings: ratingsOf(league, each.name),
    })),
    offers: [
      ...lobby.offers.filter((offer) => isOpenTo(offer, member)).map(describeOffer),
      ...lobby.slow.openTo(member.player).map((offer) => `${offer.from.name}: ${describeTerms(offer)}`),
      ...tournaments(false),
    ],
    playing: [
      ...tournaments(true),
      ...lobby.publicRooms.map(({referee}) => `${referee.names.join(' v ')}: ${referee.title}`),
    ],
    ...calloutFor(remote),
  };
}
