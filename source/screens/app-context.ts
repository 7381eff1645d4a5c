import {createContext, useContext} from 'react';
import type {Game} from '../games/game.ts';
import type {Scene} from '../games/scene.ts';
import type {Route} from '../session/form.ts';
import type {Remote, Session} from '../session/session.ts';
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

/** What every screen can reach. */
export interface AppContextValue {
  readonly session: Session;
  readonly scenes: ReadonlyMap<Game, Scene>;
  readonly navigation: Navigation;
  readonly settings: Settings;
  /** The settings take effect at once. Throws a `Failure` if they cannot also be stored. */
  changeSettings(settings: Settings): void;
}

export const AppContext = createContext<AppContextValue | undefined>(undefined);

function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`A screen was drawn without ${what}.`);
  return value;
}

export const useAppContext = (): AppContextValue => required(useContext(AppContext), 'the app');
export const useSession = (): Session => useAppContext().session;
export const useNavigation = (): Navigation => useAppContext().navigation;
export const useRemote = (): Remote => required(useSession().remote, 'a lobby');
export const useScene = (game: Game): Scene => required(useAppContext().scenes.get(game), 'its scene');
