import {adding} from './adding/game.ts';
import {connect4} from './connect4/game.ts';
import {cricket} from './cricket/game.ts';
import type {Chosen, Game} from './game.ts';
import {titleIn} from './setup.ts';

/** Every game, in menu order. A new one needs its folder and its place here. */
export const games: readonly [Game, ...Game[]] = [connect4, adding, cricket];

export const findGame = (id: string): Game | undefined => games.find((game) => game.id === id);

/** For an id that has already been checked. */
export function gameWithId(id: string): Game {
  const game = findGame(id);
  if (!game) throw new RangeError(`There is no game called ${id}.`);
  return game;
}

/** A game on a particular board, or in a particular format. */
export interface Variant {
  readonly game: Game;
  readonly chosen: Chosen;
}

export function variantsOf(game: Game): Variant[] {
  const {board} = game.setup;
  return board ? board.values.map((value) => ({game, chosen: {[board.id]: value}})) : [{game, chosen: {}}];
}

export const formatVariantsOf = (game: Game): Variant[] =>
  (game.setup.formats?.names ?? []).slice(1).map((format) => ({game, chosen: {format}}));

/** Keeps only the choice of board or of named format, dropping teams and any custom format. */
export const settingsIn = (game: Game, chosen: Readonly<Record<string, unknown>>): Chosen =>
  [...formatVariantsOf(game), ...variantsOf(game)].find((variant) =>
    Object.entries(variant.chosen).every(([id, value]) => chosen[id] === value),
  )?.chosen ?? {};

/** How the format differs from classic, if it does. `asked` is a set of choices, or a game's options. */
export const formatLabel = ({setup: {formats}}: Game, asked: unknown): string | undefined =>
  formats?.labelOf(formats.of(asked));

/** "Connect 4 (7x7)", "Hand Cricket (quick)", or in the classic format "Hand Cricket". */
export function describeGame({game, chosen}: Variant): string {
  const note = game.setup.board ? chosen[game.setup.board.id] : formatLabel(game, chosen);
  return note ? `${game.title} (${note})` : game.title;
}

/** For a game that is under way, where room is short: "Hand Cricket (quick)", "Adding Game (own format)". */
export const titleWithFormat = ({title, setup: {formats}}: Game, options: unknown): string =>
  formats ? titleIn(formats.nameOf(formats.of(options)), title) : title;

/** A game in a format with no name is practice. */
export const countsInLeague = ({setup: {formats}}: Game, options: unknown): boolean =>
  !formats || formats.nameOf(formats.of(options)) !== undefined;
