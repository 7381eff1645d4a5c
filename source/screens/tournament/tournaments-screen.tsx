import {type ReactNode, useState} from 'react';
import {describeProgress} from '../../reports/tournament.ts';
import {organiserOf, type Tournament, titleOf} from '../../tournament/tournament.ts';
import {Tournaments} from '../../tournament/tournaments.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {ListPage} from '../../ui/pages/list-page.tsx';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';

export function TournamentsScreen(): ReactNode {
  const {league, remote} = useSession();
  const {open, back} = useNavigation();
  const [tournaments] = useState(() => remote?.lobby.director.tournaments ?? new Tournaments(league, 'local'));
  useWatched(tournaments);

  const describe = (item: Tournament | 'new'): [string, string] => {
    if (item === 'new')
      return ['New tournament', remote ? 'Open one for others to join' : 'For people sharing this keyboard'];
    const organiser = remote && organiserOf(item);
    return [titleOf(item), `${describeProgress(item)}${organiser ? ` · run by ${organiser}` : ''}`];
  };
  const show = (item: Tournament | 'new'): void =>
    open(item === 'new' ? {screen: 'new tournament', tournaments} : {screen: 'tournament', tournaments, id: item.id});
  return (
    <ListPage
      title="Tournaments"
      heading="Tournaments"
      items={[...tournaments.all, 'new' as const]}
      describe={describe}
      whenEmpty=""
      actions={(item) => [{keys: ['enter'], label: 'Enter', does: 'open', run: () => show(item)}]}
      help={[
        "The winner of a tournament goes on the league's honours list, and its games count in the league like any others.",
      ]}
      onBack={back}
    />
  );
}
