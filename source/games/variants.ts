import type {Chosen, Game} from './game.ts';

/** A game on a particular board. */
export interface Variant {
  readonly game: Game;
  readonly chosen: Chosen;
}

/** A game once for each board that it can be played on. */
export const variantsOf = (game: Game): Variant[] =>
  game.choices
    .filter(({takesSides}) => !takesSides)
    .reduce<Chosen[]>(
      (sets, {id, values}) => sets.flatMap((set) => values.map(({value}) => ({...set, [id]: value}))),
      [{}],
    )
    .map((chosen) => ({game, chosen}));

/** "Connect 4 (7x7)". */
export function describeGame({game, chosen}: Variant): string {
  const shared = game.choices.filter(({takesSides}) => !takesSides).map(({id}) => chosen[id]);
  return shared.length > 0 ? `${game.title} (${shared.join(', ')})` : game.title;
}
