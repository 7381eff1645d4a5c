import {useEffect} from 'react';
import type {Remote} from '../../session/session.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import type {Navigation} from '../navigation.ts';
import type {Route} from '../route.ts';

const NEWS_MS = 10_000;

/** Goes to a game as soon as the lobby calls this player to it, from any screen. Returns any news for them. */
export function useActiveRoom(remote: Remote | undefined, {restart}: Navigation): string | undefined {
  useWatched(remote?.member);
  const room = remote?.member.activeRoom;
  const news = remote?.member.news;

  useEffect(() => {
    if (!remote || !room) return;
    const {tournaments} = remote.lobby.director;
    const id = room.referee.saved.tournament;
    const beneath: Route[] = id === undefined ? [] : [{screen: 'tournament', tournaments, id}];
    restart(...beneath, {screen: 'room', room});
  }, [remote, room, restart]);

  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => remote?.member.tell(undefined), NEWS_MS);
    return () => clearTimeout(timer);
  }, [remote, news]);

  return news;
}
