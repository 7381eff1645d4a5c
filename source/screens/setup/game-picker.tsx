import type {ReactNode} from 'react';
import {games} from '../../games/catalogue.ts';
import {describeGame, type Variant, variantsOf} from '../../games/variants.ts';
import {MenuPage} from '../../ui/pages/menu-page.tsx';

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
