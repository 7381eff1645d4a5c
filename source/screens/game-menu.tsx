import type {ReactNode} from 'react';
import type {GameRequest} from '../session/session.ts';
import {MenuPage} from '../ui/pages/menu-page.tsx';
import {useScene} from './app-context.ts';
import {useNavigation} from './navigation.ts';

export function GameMenu({request}: {request: GameRequest}): ReactNode {
  const {game, chosen} = request;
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
      notes={game.howToPlay(chosen)}
      help={game.howToPlay(chosen)}
      onBack={back}
    />
  );
}
