import {createContext, type DependencyList, useContext, useEffect, useMemo, useState} from 'react';
import {required} from '../core/result.ts';
import {yieldToInput} from '../core/time/scheduling.ts';
import type {Game} from '../games/game.ts';
import type {Scene} from '../games/scene.ts';
import type {League} from '../league/league.ts';
import type {Route} from '../session/form.ts';
import type {Remote, Session} from '../session/session.ts';
import {useHasFocus} from '../ui/components/layer.tsx';
import type {Settings} from '../ui/settings.ts';

/** Screens are a stack: each opens over the last, and Esc closes the top screen. */
export interface Navigation {
  open(...routes: readonly Route[]): void;
  /** Closes the top screen, and opens `routes`. */
  replace(...routes: readonly Route[]): void;
  /** Closes the top screen. Closing the only screen leaves the app. */
  back(): void;
  /** Closes every screen but the bottom one, and opens `routes`. */
  restart(...routes: readonly Route[]): void;
}

export interface AppContextValue {
  readonly session: Session;
  readonly scenes: ReadonlyMap<Game, Scene>;
  readonly navigation: Navigation;
  readonly settings: Settings;
  /** Changes how the app is drawn, and stores nothing. */
  setSettings(settings: Settings): void;
}

export const AppContext = createContext<AppContextValue | undefined>(undefined);

export const useAppContext = (): AppContextValue => required(useContext(AppContext), 'the app');
export const useSession = (): Session => useAppContext().session;
export const useNavigation = (): Navigation => useAppContext().navigation;
export const useRemote = (): Remote => required(useSession().remote, 'a lobby');
export const useScene = (game: Game): Scene => required(useAppContext().scenes.get(game), "the game's scene");

/** `useMemo` for something read from the league: `read` runs again whenever a result or a name changes. */
export function useLive<Value>(read: (league: League) => Value, dependencies: DependencyList): Value {
  const {league} = useSession();
  const hasFocus = useHasFocus();
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    // Each screen redraws in its own turn of the event loop, so that many open tables cannot delay players' keys.
    if (hasFocus) return league.standings.watch(() => void yieldToInput().then(() => setChanges((count) => count + 1)));
  }, [league, hasFocus]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller's list says what `read` depends on
  return useMemo(() => read(league), [league, changes, hasFocus, ...dependencies]);
}
