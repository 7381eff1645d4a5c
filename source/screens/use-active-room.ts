import {useEffect, useState} from 'react';
import {clock} from '../core/time/clock.ts';
import type {Room} from '../lobby/room.ts';
import type {Route} from '../session/form.ts';
import type {Remote} from '../session/session.ts';
import {useWatched} from '../ui/components/layer.tsx';
import {readingMs} from '../ui/pages/header.tsx';
import type {Navigation} from './app-context.ts';

const NEWS_MS = 10_000;

/** Whether the screens that a player asked for stay open. A live game replaces any screen but a report. A paused game does not. */
const staysOpen = (routes: readonly Route[], room: Room): boolean =>
  routes[0]?.screen !== 'home' || (routes[1] !== undefined && routes[1].screen !== 'waiting' && room.isPaused);

/**
 * Opens a game as soon as the lobby calls the player to it, from any screen. `routes` are the screens that the player
 * asked for on connecting.
 */
export function useActiveRoom(remote: Remote | undefined, {restart}: Navigation, routes: readonly Route[]): void {
  useWatched(remote?.member);
  const called = remote?.member.activeRoom;
  const [passedOver] = useState(called && staysOpen(routes, called) ? called : undefined);
  const room = called === passedOver ? undefined : called;
  const news = remote?.member.news;

  useEffect(() => {
    if (!remote || !room) return;
    const {tournaments} = remote.lobby.director;
    const id = room.referee.saved.tournament;
    const beneath: Route[] = id === undefined ? [] : [{screen: 'tournament', tournaments, id}];
    restart(...beneath, {screen: 'room', room});
  }, [remote, room, restart]);

  useEffect(() => {
    if (news) return clock.after(readingMs(news, NEWS_MS), () => remote?.member.tell(undefined));
  }, [remote, news]);
}
