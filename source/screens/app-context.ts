import {createContext, useContext} from 'react';
import type {Game} from '../games/game.ts';
import type {Scene} from '../games/scene.ts';
import type {Remote, Session} from '../session/session.ts';
import type {Settings} from '../ui/settings.ts';

/** What every screen can reach. */
export interface AppContextValue {
  readonly session: Session;
  readonly scenes: ReadonlyMap<Game, Scene>;
  readonly settings: Settings;
  /** Takes effect at once. Throws a `Failure` if it cannot also be stored. */
  changeSettings(settings: Settings): void;
}

export const AppContext = createContext<AppContextValue | undefined>(undefined);

function present<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`A screen was drawn without ${what}.`);
  return value;
}

export const useAppContext = (): AppContextValue => present(useContext(AppContext), 'the app');
export const useSession = (): Session => useAppContext().session;
export const useRemote = (): Remote => present(useSession().remote, 'a lobby');
export const useScene = (game: Game): Scene => present(useAppContext().scenes.get(game), 'its scene');
