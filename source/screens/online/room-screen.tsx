import {type ReactNode, useEffect, useState} from 'react';
import {clock} from '../../core/clock.ts';
import {forEachSeat, otherSeat, SEATS, type Seat} from '../../games/rules.ts';
import {REACTIONS, type Room} from '../../lobby/room.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {useCountdown} from '../../ui/hooks/use-countdown.ts';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';
import {useWatchedInTurn} from '../../ui/hooks/use-watched-in-turn.ts';
import {useLook} from '../../ui/look.tsx';
import {useRemote} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {GamePage, useGameController} from '../play/game-page.tsx';

const REACTION_MENU = REACTIONS.map((text, index) => `${index + 1}:${text}`).join('  ');
const HURRY_MS = 15_000;

function rematchNews(room: Room, seat: Seat): string | undefined {
  const other = otherSeat(seat);
  const name = room.referee.names[other];
  if (room.referee.saved.tournament) return 'Any next game of yours starts by itself.';
  if (!room.isSeated(other)) return `${name} has left.`;
  if (room.wantsRematch(seat)) return `Waiting for ${name} to agree.`;
  return room.wantsRematch(other) ? `${name} wants a rematch: press r.` : undefined;
}

function newsOf(
  room: Room,
  seat: Seat | undefined,
  absent: Seat | undefined,
  graceLeft: string | undefined,
): string | undefined {
  const {names, conclusion} = room.referee;
  const reaction = room.reaction && `${names[room.reaction.seat]}: "${room.reaction.text}"`;
  if (conclusion)
    return [reaction, seat === undefined ? undefined : rematchNews(room, seat)].join(' ').trim() || undefined;
  if (absent === undefined) return reaction;
  return graceLeft
    ? `${names[absent]} is away, and forfeits in ${graceLeft}.`
    : `Paused until ${names[absent]} is back.`;
}

/** A game against someone at another terminal, or one that is only being watched. */
export function RoomScreen({room}: {room: Room}): ReactNode {
  const {member} = useRemote();
  const {back, replace} = useNavigation();
  const {colours} = useLook();
  const {referee} = room;
  const seat = room.seatOf(member.name);
  const controller = useGameController(referee, seat === undefined ? [] : [seat]);
  const [isReacting, setReacting] = useState(false);
  useEffect(() => member.enter(room), [room, member]);
  useWatched(seat === undefined ? undefined : room);
  useWatchedInTurn(seat === undefined ? room : undefined);

  // The players themselves are summoned to it.
  const sequel = useHasFocus() && seat === undefined ? room.rematch : undefined;
  useEffect(() => sequel && replace({screen: 'room', room: sequel}), [sequel, replace]);

  const absent = SEATS.find((each) => each !== seat && !room.isSeated(each));
  const graceLeft = useCountdown(absent === undefined ? undefined : room.heldUntil(absent));
  const timeLeft = useCountdown(room.moveBy);

  const react = (key: string): void => {
    const text = isDigit(key) ? REACTIONS[Number(key) - 1] : undefined;
    if (text && seat !== undefined) room.react(seat, text);
    setReacting(false);
  };
  const leave = (): void => {
    if (seat === undefined || referee.conclusion || referee.isStoring || room.isPaused) return back();
    controller.ask({text: 'Leave? Unless you come back soon, you forfeit.', onYes: back});
  };
  const hasCompany = seat !== undefined && absent === undefined;
  const rematch = !hasCompany ? undefined : () => room.askForRematch(seat);
  const say: Binding[] = !hasCompany ? [] : [{keys: ['c'], label: 'c', does: 'say', run: () => setReacting(true)}];
  const mustHurry =
    controller.seatToMove !== undefined && room.moveBy !== undefined && clock.msUntil(room.moveBy) <= HURRY_MS;
  const warning = mustHurry ? `Move within ${timeLeft}, or you forfeit.` : undefined;
  const news = isReacting ? REACTION_MENU : (warning ?? newsOf(room, seat, absent, graceLeft));

  return (
    <GamePage
      controller={controller}
      onRematch={rematch}
      help={seat === undefined ? [] : [room.leavingRule]}
      bindings={say}
      instead={
        isReacting ? [{keys: () => true, label: `1-${REACTIONS.length}`, does: 'say it', run: react}] : undefined
      }
      badges={forEachSeat((each) => (referee.waitingFor.includes(each) ? timeLeft : undefined))}
      notice={news === undefined ? undefined : {text: news, colour: colours.accent, bold: true}}
      tags={room.spectators > 0 ? [`${room.spectators} watching`] : []}
      onBack={leave}
    />
  );
}
