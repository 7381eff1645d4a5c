import {createContext, useContext} from 'react';
import type {Game} from '../games/game.ts';
import type {Scene} from '../games/scene.ts';
import type {Remote, Visit} from '../session/session.ts';
import type {Settings} from '../ui/settings.ts';

/** What every screen can reach. */
export interface Surroundings {
  readonly visit: Visit;
  readonly scenes: ReadonlyMap<Game, Scene>;
  readonly settings: Settings;
  /** Takes effect at once. Throws a `Failure` if it cannot also be stored. */
  changeSettings(settings: Settings): void;
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

function present<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`A screen was drawn without ${what}.`);
  return value;
}

export const useSurroundings = (): Surroundings => present(useContext(SurroundingsContext), 'the app');
export const useVisit = (): Visit => useSurroundings().visit;
export const useRemote = (): Remote => present(useVisit().remote, 'a lobby');
export const useScene = (game: Game): Scene => present(useSurroundings().scenes.get(game), 'its scene');
