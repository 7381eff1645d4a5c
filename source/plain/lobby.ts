import {Failure} from '../core/failure.ts';
import {games} from '../games/catalogue.ts';
import type {Game} from '../games/game.ts';
import type {Variant} from '../games/variants.ts';
import {checkRoomName, describeOffer, isOpenTo, type Offer} from '../lobby/offer.ts';
import {ratingText} from '../reports/table.ts';
import {tournamentLines} from '../reports/tournament.ts';
import type {Remote, Session} from '../session/session.ts';
import {optionsFor} from '../session/tournament-options.ts';
import {organiserOf, titleOf} from '../tournament/tournament.ts';
import type {Activity, Dialogue} from './dialogue.ts';
import {enterRoom, playOffer} from './online.ts';
import {askGame, askPlan} from './tournament.ts';

/** Offers a list with a way back, or says that it is empty. */
async function pickFrom(dialogue: Dialogue, items: readonly Activity[], whenEmpty: string): Promise<void> {
  if (items.length === 0) return dialogue.say(whenEmpty);
  await (await dialogue.choose([...items, {label: 'Back', value: () => undefined}]))();
}

function tournamentItems(dialogue: Dialogue, {lobby: {director}, member}: Remote): Activity[] {
  const {tournaments} = director;
  const items = tournaments.all.flatMap((listed): Activity[] => {
    const title = `${organiserOf(listed) ?? 'nobody'}'s ${titleOf(listed)}`;
    const see = (): void => dialogue.say(...tournamentLines(tournaments.find(listed.id) ?? listed));
    const options = optionsFor(director, listed, member).map(({verb, question, act}) => ({
      label: `${title}: ${verb}`,
      async value(): Promise<void> {
        if (question && !(await dialogue.confirm(`${question} (Y/N): `))) return;
        const done = act();
        if (done.ok) see();
        else dialogue.say(done.reason);
      },
    }));
    return [{label: `${title}: see`, value: see}, ...options];
  });
  const open = async (): Promise<void> => {
    const opened = director.open(await askPlan(dialogue), member);
    dialogue.say(...(opened.ok ? tournamentLines(opened.value) : [opened.reason]));
  };
  return [...items, {label: 'Open a tournament', value: open}];
}

/** What the home menu gains over SSH. */
export function lobbyItems(dialogue: Dialogue, session: Session, remote: Remote): Activity[] {
  const {lobby, member, inviteKey} = remote;
  const offer = async (terms: Pick<Offer, 'to' | 'room'>, variant?: Variant): Promise<void> => {
    const {game, chosen} = variant ?? (await askGame(dialogue));
    try {
      await playOffer(dialogue, session, remote, {from: member, game, chosen, ...terms});
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      dialogue.say(error.message);
    }
  };
  const rating = (name: string, game: Game): string[] => {
    const found = session.league.ratingOf(name, game.id);
    return found ? [`${game.title} ${ratingText(found)}`] : [];
  };
  const people = (): Activity[] =>
    lobby.members
      .filter((other) => other !== member)
      .map(({name}) => ({
        label: [
          name,
          ...games.flatMap((game) => rating(name, game)),
          ...(lobby.isPlaying(name) ? ['playing'] : []),
        ].join(', '),
        value: () => offer({to: name}),
      }));
  const offers = (): Activity[] =>
    lobby.offers
      .filter((each) => isOpenTo(each, member))
      .flatMap((each) => {
        const decline = {label: `Decline ${each.from.name}'s challenge`, value: () => lobby.decline(each)};
        return [
          {label: describeOffer(each), value: () => offer({to: each.from.name}, each)},
          ...(each.to ? [decline] : []),
        ];
      });
  const rooms = (): Activity[] =>
    lobby.publicRooms.map((room) => ({
      label: `${room.referee.game.title}: ${room.referee.names.join(' against ')}`,
      value: () => enterRoom(dialogue, session, remote, room),
    }));

  return [
    {label: 'Quick match', value: () => offer({})},
    {label: 'Offers and challenges', value: () => pickFrom(dialogue, offers(), 'Nobody is offering a game.')},
    {label: 'Challenge a player', value: () => pickFrom(dialogue, people(), 'Nobody else is here.')},
    {
      label: 'Private room',
      value: async () => offer({room: await dialogue.askFor('Name of the room: ', checkRoomName)}),
    },
    {label: 'Watch a game', value: () => pickFrom(dialogue, rooms(), 'No game is on.')},
    {label: 'Tournaments', value: () => pickFrom(dialogue, tournamentItems(dialogue, remote), '')},
    ...lobby
      .roomsOf(member.name)
      .map((room) => ({label: `Go back to ${room.referee.names.join(' against ')}`, value: () => member.callTo(room)})),
    ...(inviteKey ? [{label: 'Add another key', value: () => dialogue.say(...inviteKey())}] : []),
  ];
}
