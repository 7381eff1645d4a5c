import type {ReactNode} from 'react';
import {games} from '../../games/catalogue.ts';
import type {Chosen, Game} from '../../games/game.ts';
import {describeGame} from '../../lobby/offer.ts';
import {MenuPage} from '../../ui/menu-page.tsx';

export interface Variant {
  readonly game: Game;
  readonly chosen: Chosen;
}

/** A game once for each board that it can be played on. */
const variantsOf = (game: Game): Variant[] =>
  game.choices
    .filter(({takesSides}) => !takesSides)
    .reduce<Chosen[]>(
      (sets, {id, values}) => sets.flatMap((set) => values.map(({value}) => ({...set, [id]: value}))),
      [{}],
    )
    .map((chosen) => ({game, chosen}));

interface Props {
  readonly title: string;
  readonly question: string;
  onPick(variant: Variant): void;
  onBack(): void;
}

export function GamePicker({onPick, ...page}: Props): ReactNode {
  const items = games
    .flatMap(variantsOf)
    .map((variant) => ({label: describeGame(variant), about: [variant.game.tagline], choose: () => onPick(variant)}));
  return <MenuPage {...page} items={items} />;
}
