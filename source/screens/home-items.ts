import {useMemo} from 'react';
import {reasonFor} from '../core/failure.ts';
import {count} from '../core/text.ts';
import {games} from '../games/catalogue.ts';
import {savedGamesOf} from '../session/session.ts';
import {loadPuzzleBook} from '../study/puzzle.ts';
import {useHasFocus} from '../ui/components/layer.tsx';
import type {MenuItem} from '../ui/components/menu.tsx';
import {useSession} from './app-context.ts';
import {useNavigation} from './navigation.ts';
import type {Route} from './route.ts';

/** Makes a menu item that opens a screen. */
export function useLink(): (label: string, about: string, route: Route) => MenuItem {
  const {open} = useNavigation();
  return (label, about, route) => ({label, about: [about], choose: () => open(route)});
}

export function useGameItems(): MenuItem[] {
  const link = useLink();
  return games.map((game) =>
    link(game.title, game.tagline, {screen: 'game', request: {game, players: [], chosen: {}}}),
  );
}

/** The items that the home menu and the lobby share. Continue is only there when a game is waiting. */
export function useHomeItems(): {resume: MenuItem[]; rest: MenuItem[]} {
  const session = useSession();
  const {open, quit} = useNavigation();
  const link = useLink();
  const hasFocus = useHasFocus();
  // Read from disk each time the menu comes back into view, and not for every key.
  const saved = useMemo(() => (hasFocus ? savedGamesOf(session).length : 0), [session, hasFocus]);
  const waiting = saved + (session.remote?.lobby.roomsOf(session.remote.member.name).length ?? 0);

  const openPuzzles = (): void =>
    void loadPuzzleBook().then(
      (book) => open({screen: 'puzzles', book}),
      (error) => open({screen: 'reading', title: 'Puzzles', paragraphs: [reasonFor(error)]}),
    );
  return {
    resume:
      waiting > 0 ? [link('Continue', `${count(waiting, 'game is', 'games are')} waiting.`, {screen: 'continue'})] : [],
    rest: [
      link('League Table', 'Points, ratings and records.', {screen: 'league'}),
      link('History', 'Replay and review finished games.', {screen: 'history'}),
      link('Settings', 'Colours, animation and the bell.', {screen: 'settings'}),
      {label: 'Puzzles', about: ['Find the win. A new one every day.'], choose: openPuzzles},
      link('Tournaments', 'A round robin or a knockout.', {screen: 'tournaments'}),
      {label: 'Quit', about: ['Every game is kept.'], choose: quit},
    ],
  };
}
