import {Box} from 'ink';
import type {ReactNode} from 'react';
import {describeOffer, isOpenTo} from '../../lobby/offer.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {Menu, useMenu} from '../../ui/components/menu.tsx';
import {Lines} from '../../ui/components/picture.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {fitRow} from '../../ui/text/spans.ts';
import {useRemote} from '../app-context.ts';
import {useHomeItems, useLink} from '../home-items.ts';
import {useNavigation} from '../navigation.ts';
import {describeOwnOffer} from './descriptions.ts';
import {useWatchedInTurn} from './in-turn.ts';
import {LobbyPanels} from './lobby-panels.tsx';

const MENU_COLUMNS = 26;

const HELP = [
  'Quick match pairs you with the next person who wants the same game. A private room is only found by its name, and cannot be watched.',
  'Each move has a clock. If you drop out your seat is held for a while: connect again with the same key and you are back in the game.',
  'Between two people there are no hints and no undo. Without a key you are a guest, and your games are practice.',
];

interface Callout {
  readonly text: string;
  readonly bindings: readonly Binding[];
}

/** The one thing that most needs this player's attention, and the keys that deal with it. */
function useCallout(): Callout | undefined {
  const {lobby, member} = useRemote();
  const {open} = useNavigation();
  const room = lobby.roomsOf(member.name).find(({isPaused}) => !isPaused);
  useWatched(room);
  const graceLeft = useCountdown(room?.heldUntil(room.seatOf(member.name) ?? 0));
  const challenge = lobby.offers.find((offer) => offer.to !== undefined && isOpenTo(offer, member));
  const own = lobby.offerBy(member);

  if (room) {
    const text = graceLeft ? `You forfeit your game in ${graceLeft}.` : 'You have a game on.';
    return {text, bindings: [{keys: ['b'], label: 'b', does: 'back to it', run: () => open({screen: 'room', room})}]};
  }
  if (challenge) {
    return {
      text: describeOffer(challenge),
      bindings: [
        {keys: ['y'], label: 'y', does: 'accept', run: () => lobby.takeUp(member, challenge)},
        {keys: ['n'], label: 'n', does: 'decline', run: () => lobby.decline(challenge)},
      ],
    };
  }
  const withdraw = {keys: ['x', 'escape'], label: 'x', does: 'stop waiting', run: () => lobby.withdraw(member)};
  return own && {text: describeOwnOffer(own), bindings: [withdraw]};
}

export function LobbyScreen(): ReactNode {
  const {lobby, member} = useRemote();
  const {body, colours, compact} = useLook();
  const link = useLink();
  const {resume, rest} = useHomeItems();
  const hasFocus = useHasFocus();
  useWatchedInTurn(lobby);
  useWatched(member);
  const callout = useCallout();
  const menu = useMenu([
    link('Quick match', 'Play whoever wants the same game.', {screen: 'offer'}),
    link('Open offers', 'Take up a game that is on offer.', {screen: 'offers'}),
    link('Challenge a player', 'See who is here, and pick one.', {screen: 'people'}),
    link('Private room', 'Meet a friend under a room name.', {screen: 'private room'}),
    link('Play the computer', 'Any game, from easy to perfect.', {screen: 'computer'}),
    link('Watch a game', 'Any public game, live.', {screen: 'watch'}),
    ...resume,
    ...rest,
  ]);

  // It lies under every game on the server, and would be a third of each player's memory.
  if (!hasFocus) return null;

  const about = {text: menu.items[menu.index]?.about?.[0] ?? '', colour: colours.muted};
  const rows = body.rows - 1;
  return (
    <Page
      title="Lobby"
      status={
        compact
          ? `${member.name} · ${lobby.members.length} here`
          : `${member.name}${member.player.kind === 'guest' ? ', a guest' : ''}`
      }
      bindings={[...(callout?.bindings ?? []), ...menu.bindings]}
      help={HELP}
    >
      <Box height={rows} flexShrink={0}>
        <Box width={compact ? body.columns : MENU_COLUMNS} paddingTop={compact ? 0 : 1} flexShrink={0}>
          <Menu {...menu} />
        </Box>
        {!compact && <LobbyPanels area={{columns: body.columns - MENU_COLUMNS, rows}} />}
      </Box>
      <Lines
        rows={[fitRow([callout ? {text: callout.text, colour: colours.accent, bold: true} : about], body.columns)]}
      />
    </Page>
  );
}
