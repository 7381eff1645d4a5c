import type {ReactNode} from 'react';
import type {Choice, Game} from '../../games/game.ts';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import {useScene} from '../app-context.ts';

interface Props {
  readonly game: Game;
  readonly choice: Choice;
  readonly question: string;
  onChosen(value: string): void;
  onBack(): void;
}

export function ChoicePage({game, choice, question, onChosen, onBack}: Props): ReactNode {
  const items = choice.values.map(({value, label, about}) => ({label, about, choose: () => onChosen(value)}));
  const {Banner} = useScene(game);
  return (
    <MenuPage
      banner={(area) => <Banner area={area} />}
      title={game.title}
      question={question}
      items={items}
      help={game.howToPlay({})}
      onBack={onBack}
    />
  );
}
