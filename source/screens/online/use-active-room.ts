import {useEffect, useState} from 'react';
import {clock} from '../../core/time/clock.ts';
import type {Room} from '../../lobby/room.ts';
import type {Route} from '../../session/form.ts';
import type {Remote} from '../../session/session.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import type {Navigation} from '../app-context.ts';

const NEWS_MS = 10_000;

/** A report is shown whatever game is waiting. Anything else gives way to one that is on, but not to a paused one. */
const outranks = (routes: readonly Route[], room: Room): boolean =>
  routes[0]?.screen !== 'home' || (routes[1] !== undefined && routes[1].screen !== 'waiting' && room.isPaused);

/**
 * Goes to a game as soon as the lobby calls this player to it, from any screen. `routes` are what they asked for on
 * connecting. Returns any news for them.
 */
export function useActiveRoom(
  remote: Remote | undefined,
  {restart}: Navigation,
  routes: readonly Route[],
): string | undefined {
  useWatched(remote?.member);
  const called = remote?.member.activeRoom;
  const [passedOver] = useState(called && outranks(routes, called) ? called : undefined);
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
    if (news) return clock.after(NEWS_MS, () => remote?.member.tell(undefined));
  }, [remote, news]);

  return news;
}
