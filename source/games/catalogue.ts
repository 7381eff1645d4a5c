import {adding} from './adding/game.ts';
import {connect4} from './connect4/game.ts';
import {cricket} from './cricket/game.ts';
import type {Game} from './game.ts';

/** Every game, in menu order. A new one needs its folder and its place here. */
export const games: readonly [Game, ...Game[]] = [connect4, adding, cricket];

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id);

/** For an id that has already been checked. */
export function gameWithId(id: string): Game {
  const game = findGame(id);
  if (!game) throw new RangeError(`There is no game called ${id}.`);
  return game;
}
