import {once} from '../../core/memoize.ts';
import {isBotName, type Player, person, sameName} from '../../core/players/players.ts';
import {type Result, refuse} from '../../core/result.ts';
import {quote} from '../../core/text/text.ts';
import {games, type Variant} from '../../games/catalogue.ts';
import type {League} from '../../league/league.ts';
import {type Pace, paceOf} from '../../league/pace.ts';
import type {Member} from '../../lobby/member.ts';
import {checkRoomName, describeTerms, isOpenTo, type Offer} from '../../lobby/offer.ts';
import {hasStarted} from '../../tournament/tournament.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Command, type Form, menuItem, type Outcome, onlyIf, textForm} from '../form.ts';
import {challengeTo, describeOffer, ratingsOf} from '../lobby-view.ts';
import {ask, BACK, open, replace, showSlowGame, staying, unlessRefused} from '../outcomes.ts';
import type {Remote, Session} from '../session.ts';
import {clockCommand, paceText, USUAL_DAYS, whichGameForm} from './questions.ts';
import {sideForm} from './setup/sides.ts';
import {tournamentItem} from './tournaments.ts';

const thenWait = (result: Result<unknown>): Outcome => unlessRefused(result, replace({screen: 'waiting'}));

/** Whom a game is offered to, or in which room, and its clock. */
type Terms = Pick<Offer<Player>, 'to' | 'room' | 'clockMs' | 'days'>;

/** Picks a game and offers it: to anyone, to one player, or in a private room. */
export function newOfferForm(session: Session, remote: Remote, title: string, terms: Terms): Form {
  const {lobby, member} = remote;
  const seek = ({game, chosen}: Variant): Outcome => {
    const {days} = terms;
    if (!days) return thenWait(lobby.seek({...terms, from: member, game, chosen}));
    return showSlowGame(remote, lobby.slow.seek({...terms, from: member.player, game, chosen, days}));
  };
  const carryOn = ({game, chosen}: Variant): Outcome => {
    const choice = game.setup.side;
    if (!choice || chosen[choice.id]) return seek({game, chosen});
    const question = `Pick your ${choice.label.toLowerCase()}. If you both want the same one, the first to offer gets it.`;
    const page = {id: 'offered side', title, question};
    const picking = {game, chosen, choice, chooser: member.player, seat: 0, page} as const;
    return ask(sideForm(session.league, picking, (chosen) => seek({game, chosen})));
  };
  const only = terms.to && lobby.presence.find(terms.to)?.waitsToPlay;
  const whichGame = whichGameForm(session, title, carryOn, only && [only]);
  return () => {
    const form = whichGame();
    const canBeLive = !terms.to || lobby.presence.find(terms.to) !== undefined;
    const withPace = (pace: Pace): Form => newOfferForm(session, remote, title, {...terms, ...paceOf(pace)});
    const clock = clockCommand(remote, terms, withPace, canBeLive);
    const intro = terms.days || terms.clockMs ? [`Clock: ${paceText(remote, terms)}.`] : undefined;
    return {...form, status: paceText(remote, terms), intro, commands: [...form.commands, clock]};
  };
}

/** The names of the other people who can connect, and so can answer a challenge. */
const rivalsOf = (league: League, {member}: Remote): string[] =>
  league.players
    .members()
    .filter(({name, keys, login, isBanned}) => (keys.length > 0 || login) && !isBanned && name !== member.name)
    .map(({name}) => name)
    .filter((name) => !isBotName(name));

/** Challenges any member to a slow game, whether they are here or away. */
export function anyMemberForm(session: Session, remote: Remote): Form {
  const {league} = session;
  const names = rivalsOf(league, remote);
  return textForm({
    id: 'any member',
    title: 'Challenge a player',
    question: 'Who will you challenge',
    field: {placeholder: 'type a name, or pick below', suggestions: names.map((name) => ({label: name, answer: name}))},
    answer(typed) {
      if (typed === '') return BACK;
      const name = names.find((each) => sameName(each, typed));
      if (name === undefined) return refuse(`Nobody else who plays here is called ${quote(typed)}.`);
      const to = league.directory.lookUp(person(name));
      return ask(newOfferForm(session, remote, `Challenge ${name}`, {to, ...USUAL_DAYS}));
    },
  });
}

function answersTo({lobby, member}: Remote, offer: Offer): [accept: Command, decline: Command] {
  const {from, to} = offer;
  // The id includes the terms, so that a player cannot accept an offer that has changed since it was shown.
  const id = `offer:${from.name}:${describeTerms(offer)}`;
  const label = `${from.name} ${to ? 'challenges you' : 'wants a game'}`;
  const takeUp = (): Outcome => thenWait(lobby.takeUp(member, offer));
  const decline = staying(() => lobby.withdraw(from, `${member.name} declined.`));
  return [
    {id, label, line: describeOffer(offer), run: takeUp},
    {id: `${id}:decline`, label: 'decline', key: KEYS.discard, run: decline},
  ];
}

function offerCommands(remote: Remote, offer: Offer): Command[] {
  const [accept, decline] = answersTo(remote, offer);
  return [
    {...accept, about: [describeTerms(offer)]},
    ...onlyIf(offer.to, {...decline, of: accept.id, line: `Decline ${offer.from.name}'s challenge`}),
  ];
}

/** The slow games that this member could take up, challenges first. */
export function slowOfferCommands(remote: Remote): Command[] {
  const [{slow}, {player}] = [remote.lobby, remote.member];
  return [...slow.challengesTo(player), ...slow.openTo(player)].flatMap((offer) => {
    const id = `slow offer:${offer.id}`;
    const label = `${offer.from.name} ${offer.to ? 'challenges you' : 'offers a slow game'}`;
    const terms = describeTerms(offer);
    const takeUp = (): Outcome => showSlowGame(remote, slow.takeUp(player, offer.id));
    const decline = staying(() =>
      slow.withdraw(offer.id, `${player.name} declined your challenge at ${offer.game.title}.`),
    );
    return [
      {id, label, about: [terms], line: `${label}: ${terms}`, run: takeUp},
      ...onlyIf(offer.to, {id: `${id}:decline`, of: id, label: 'decline', key: KEYS.discard, run: decline}),
    ];
  });
}

export function offersForm(remote: Remote, {isFullScreen = false} = {}): Form {
  const {lobby, member} = remote;
  const {tournaments} = lobby.director;
  return () => ({
    id: 'offers',
    layout: 'list',
    title: 'Open offers',
    question: 'Waiting for a game',
    whenEmpty:
      slowOfferCommands(remote).length > 0
        ? 'Nobody is offering a live game. For the slow ones on offer, enter games over days.'
        : 'Nobody is offering a game.',
    commands: [
      ...lobby.offers.filter((offer) => isOpenTo(offer, member)).flatMap((offer) => offerCommands(remote, offer)),
      // Plain mode lists slow offers only under Games over days, so that the numbers here do not move.
      ...onlyIf(isFullScreen, ...slowOfferCommands(remote)),
      ...tournaments.all.filter((each) => !hasStarted(each)).map((each) => tournamentItem(tournaments, each)),
    ],
  });
}

export function peopleForm(session: Session, remote: Remote): Form {
  const {league, isFullScreen} = session;
  const {lobby, member} = remote;
  const item = ({player, name, waitsToPlay}: Member): Command => {
    const ratings = ratingsOf(league, name).flatMap((rating, at) => onlyIf(rating, `${games[at]?.title} ${rating}`));
    const playing = lobby.isPlaying(player)
      ? ['playing']
      : onlyIf(waitsToPlay, `waiting to play ${waitsToPlay?.title}`);
    return {
      id: `player:${name}`,
      label: isFullScreen ? `Challenge ${name}` : name,
      about: [...playing, ...(ratings.length > 0 ? ratings : ['No rating yet'])],
      line: [name, ...ratings, ...playing].join(', '),
      run: () => ask(newOfferForm(session, remote, `Challenge ${name}`, {to: player})),
    };
  };
  // The check reads every player in the league, so it is put off until the form is opened.
  const hasAbsentees = once(
    () =>
      member.player.kind === 'person' && rivalsOf(league, remote).some((name) => !lobby.presence.find(person(name))),
  );
  const away = menuItem('away', 'Someone who is away', 'For a game over days', () =>
    ask(anyMemberForm(session, remote)),
  );
  return () => ({
    id: 'people',
    layout: 'list',
    title: 'Challenge a player',
    question: 'Here now',
    whenEmpty: 'Nobody else is here.',
    commands: [...lobby.members.filter((other) => other !== member).map(item), ...onlyIf(hasAbsentees(), away)],
  });
}

export function privateRoomForm(session: Session, remote: Remote): Form {
  const offerIn = (room: string): Outcome => ask(newOfferForm(session, remote, `Room ${room}`, {room}));
  return textForm({
    id: 'room name',
    title: 'Private room',
    question: 'Name of the room',
    field: {placeholder: 'your friend types the same'},
    help: [
      'Agree on a name with a friend. The game starts when you have both given it and picked the same game. Whoever arrives first moves first.',
    ],
    answer: (typed) => unlessRefused(checkRoomName(typed), offerIn),
  });
}

/** Commands for what is waiting on this member: their unfinished games, a challenge, or an offer of their own. */
export function replyCommands(remote: Remote): Command[] {
  const {lobby, member} = remote;
  const challenge = challengeTo(remote);
  const answers = (offer: Offer): Command[] => {
    const [accept, decline] = answersTo(remote, offer);
    return [
      {...accept, label: 'accept', key: KEYS.yes, line: `accept: ${accept.line}`, isPassing: true, isUrgent: true},
      {...decline, line: 'decline', isPassing: true, isUrgent: true},
    ];
  };
  const withdraw = {id: 'withdraw', label: 'stop waiting', isPassing: true, key: KEYS.cancel};
  return [
    ...lobby.roomsOf(member.player).map((room) => {
      const {saved, names, game} = room.referee;
      return {
        id: `room:${saved.id}`,
        ...(room.isPaused ? {label: 'Unfinished game', isPassing: true} : {label: 'back to your game', key: KEYS.back}),
        about: [`${names.join(' v ')}, ${game.title}.`],
        line: `Go back to ${names.join(' against ')}`,
        run: () => open({screen: 'room', room}),
      };
    }),
    ...(challenge ? answers(challenge) : []),
    ...onlyIf(lobby.offerBy(member), {...withdraw, run: staying(() => lobby.withdraw(member))}),
  ];
}
