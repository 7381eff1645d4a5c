import {useApp} from 'ink';
import {createContext, useContext, useEffect, useMemo, useState} from 'react';
import type {Route} from '../session/route.ts';

/** Screens are a stack: each one opens over the last, and Esc takes the top one off. */
export interface Navigation {
  open(...routes: readonly Route[]): void;
  /** Takes the top screen's place. */
  replace(...routes: readonly Route[]): void;
  /** From the last screen of all, this leaves the app. */
  back(): void;
  /** Closes everything above the first screen, and opens these. */
  restart(...routes: readonly Route[]): void;
}

interface Opened {
  readonly route: Route;
  /** New for each opening, so that a screen never inherits the state of the one that it replaced. */
  readonly key: number;
}

export const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = useContext(NavigationContext);
  if (!navigation) throw new Error('A screen was drawn outside the app.');
  return navigation;
}

function pushed(stack: readonly Opened[], kept: number, routes: readonly Route[]): Opened[] {
  const lastKey = stack.at(-1)?.key ?? 0;
  const next = [...stack.slice(0, kept), ...routes.map((route, index) => ({route, key: lastKey + 1 + index}))];
  // The lobby is where one waits, and it is the first screen.
  return routes.at(-1)?.screen === 'waiting' ? next.slice(0, 1) : next;
}

export function useStack(routes: readonly Route[]): [readonly Opened[], Navigation] {
  const {exit} = useApp();
  const [stack, setStack] = useState(() => pushed([], 0, routes));
  useEffect(() => {
    if (stack.length === 0) exit();
  }, [stack, exit]);

  const navigation = useMemo<Navigation>(
    () => ({
      open: (...above) => setStack((now) => pushed(now, now.length, above)),
      replace: (...above) => setStack((now) => pushed(now, -1, above)),
      back: () => setStack((now) => now.slice(0, -1)),
      restart: (...above) => setStack((now) => pushed(now, 1, above)),
    }),
    [],
  );
  return [stack, navigation];
}
