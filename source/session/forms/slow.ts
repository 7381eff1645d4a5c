import type {Player} from '../../core/players/players.ts';
import {refuse} from '../../core/result.ts';
import {count} from '../../core/text/text.ts';
import {clock, describeTimeLeft} from '../../core/time/clock.ts';
import {otherSeat} from '../../games/rules.ts';
import {MOST_DAYS, MOST_SLOW_GAMES, NOT_FOR_GUESTS} from '../../league/pace.ts';
import {describeTerms} from '../../lobby/offer.ts';
import type {Room} from '../../lobby/room.ts';
import type {SlowOffer} from '../../lobby/slow-offers.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, menuItem, type Outcome, onlyIf} from '../form.ts';
import {BACK, open, unlessRefused} from '../outcomes.ts';
import type {Remote, Session} from '../session.ts';
import {anyMemberForm, newOfferForm, slowOfferCommands} from './offers.ts';
import {USUAL_DAYS} from './questions.ts';

const TITLE = 'Games over days';

const HELP = [
  `Each move has up to ${MOST_DAYS} days, so you do not have to be here at the same time. Come and go as you like, and play live games meanwhile.`,
  'If you run out of time, you lose. The clock stops while the server is off.',
  `You can have ${MOST_SLOW_GAMES} slow games and offers at once.`,
];

const opponentIn = (room: Room, player: Player): string => room.referee.names[otherSeat(room.seatOf(player) ?? 0)];

export const timeLeftIn = ({moveBy = 0}: Room): string => describeTimeLeft(clock.msUntil(moveBy));

export function describeWait(offer: SlowOffer): string {
  const anyone = offer.room === undefined ? 'an opponent' : `someone to join the room ${offer.room}`;
  return `Waiting for ${offer.to?.name ?? anyone}`;
}

function gameItem(room: Room, player: Player, isOwnMove: boolean): Command {
  const {game, saved} = room.referee;
  const label = isOwnMove ? `Your move: ${opponentIn(room, player)}` : `${opponentIn(room, player)} to move`;
  const about = [
    `${timeLeftIn(room)} left`,
    game.title,
    game.describe(room.referee.viewFor('spectator')),
    ...onlyIf(saved.tournament, 'tournament'),
  ];
  const line = `${label}. ${about.join(', ')}`;
  return {id: `game:${saved.id}`, label, about, line, run: () => open({screen: 'room', room})};
}

function ownOfferCommands(remote: Remote, offer: SlowOffer): Command[] {
  const id = `own offer:${offer.id}`;
  const [label, terms] = [describeWait(offer), describeTerms(offer)];
  const withdraw = (): Outcome => unlessRefused(remote.lobby.slow.withdraw(offer.id));
  return [
    {id, label, about: [terms], line: `${label}: ${terms}`, run: () => open({screen: 'slow', id: offer.id})},
    {id: `${id}:withdraw`, of: id, label: 'withdraw', key: KEYS.cancel, run: withdraw},
  ];
}

export function slowGamesForm(session: Session, remote: Remote): Form {
  const {lobby, member} = remote;
  const begin = (form: () => Form) => (): Outcome =>
    member.player.kind === 'guest' ? refuse(NOT_FOR_GUESTS) : open(form());
  const challenge = begin(() => anyMemberForm(session, remote));
  const offer = begin(() => newOfferForm(session, remote, 'Offer a game', USUAL_DAYS));
  return () => {
    const {player} = member;
    const due = lobby.slow.roomsAwaiting(player);
    const others = lobby.slow.roomsOf(player).filter((room) => !due.includes(room));
    return {
      id: 'slow games',
      layout: 'list',
      title: TITLE,
      question: due.length > 0 ? `Your move in ${count(due.length, 'game')}` : 'Games and offers',
      help: HELP,
      commands: [
        ...due.map((room) => gameItem(room, player, true)),
        ...slowOfferCommands(remote),
        ...others.map((room) => gameItem(room, player, false)),
        ...lobby.slow.offersBy(player).flatMap((offer) => ownOfferCommands(remote, offer)),
        menuItem('challenge', 'Challenge a player', 'Whether they are here or away', challenge),
        menuItem('offer', 'Offer a game', 'The first person to accept will play you', offer),
      ],
    };
  };
}

/** The page of a player's own slow offer, while it waits and after it is withdrawn or declined. */
export const slowOfferForm =
  (remote: Remote, id: string): Form =>
  () => {
    const offer = remote.lobby.slow.offerWithId(id);
    const page = {id: 'slow offer', title: TITLE, help: HELP};
    if (!offer)
      return {...page, question: 'That offer has gone.', commands: [{id: 'back', label: 'Back', run: () => BACK}]};
    return {
      ...page,
      status: describeTerms(offer),
      question: `${describeWait(offer)}.`,
      commands: [
        menuItem('back', 'Leave it open', 'It stays open while you are away.', () => BACK),
        {id: 'withdraw', label: 'Withdraw it', run: () => unlessRefused(remote.lobby.slow.withdraw(id), BACK)},
      ],
    };
  };

/** Items for the top of the lobby: slow games in which it is the member's move, and slow challenges to them. */
export function slowReminders(session: Session, remote: Remote): Command[] {
  const {lobby, member} = remote;
  const due = lobby.slow.roomsAwaiting(member.player);
  const challengers = lobby.slow.challengesTo(member.player).map(({from}) => from.name);
  const list = (): Outcome => open(slowGamesForm(session, remote));
  const yourMove = (room: Room): Command => {
    const opponent = opponentIn(room, member.player);
    return {
      id: 'your move',
      label: `Your move: ${due.length > 1 ? count(due.length, 'game') : opponent}`,
      about: [`${timeLeftIn(room)} left against ${opponent}.`],
      isPassing: true,
      run: due.length > 1 ? list : () => open({screen: 'room', room}),
    };
  };
  return [
    ...due.slice(0, 1).map(yourMove),
    ...onlyIf(challengers.length > 0, {
      id: 'challenges',
      label: challengers.length > 1 ? `${challengers.length} challenges` : `Challenge: ${challengers[0]}`,
      about: [`Over days, from ${challengers.join(', ')}.`],
      isPassing: true,
      run: list,
    }),
  ];
}
