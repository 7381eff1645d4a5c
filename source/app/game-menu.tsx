import type {ReactNode} from 'react';
import type {Request} from '../lobby/visit.ts';
import {MenuPage} from '../ui/menu-page.tsx';
import {useNavigation} from './navigation.ts';
import {useScene} from './surroundings.ts';

export function GameMenu({request}: {request: Request}): ReactNode {
  const {game} = request;
  const {open, back} = useNavigation();
  const {Banner} = useScene(game);
  return (
    <MenuPage
      title={game.title}
      banner={(area) => <Banner area={area} />}
      items={[
        {label: `Play ${game.title}`, choose: () => open({screen: 'setup', request})},
        {label: 'View League Table', choose: () => open({screen: 'league', game: game.id})},
        {label: 'Quit', choose: back},
      ]}
      notes={game.howToPlay}
      help={game.howToPlay}
      onBack={back}
    />
  );
}
