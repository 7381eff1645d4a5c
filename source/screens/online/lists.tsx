import {type ReactNode, useState} from 'react';
import {games} from '../../games/catalogue.ts';
import {describeGame} from '../../games/variants.ts';
import {isOpenTo, type Offer, whoOffers} from '../../lobby/offer.ts';
import {describeProgress} from '../../reports/tournament.ts';
import {organiserOf, titleOf} from '../../tournament/tournament.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {ListPage} from '../../ui/pages/list-page.tsx';
import {useRemote, useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {ratingsOf} from './descriptions.ts';
import {useWatchedInTurn} from './in-turn.ts';

const onEnter = (does: string, run: () => void): Binding[] => [{keys: ['enter'], label: 'Enter', does, run}];

export function OffersScreen(): ReactNode {
  const {lobby, member} = useRemote();
  const {open, back} = useNavigation();
  const [refusal, setRefusal] = useState<string>();
  useWatchedInTurn(lobby);
  const takeUp = (offer: Offer): void => {
    const taken = lobby.takeUp(member, offer);
    if (!taken.ok) setRefusal(taken.reason);
  };
  const {tournaments} = lobby.director;
  const items = [
    ...lobby.offers
      .filter((offer) => isOpenTo(offer, member))
      .map((offer) => ({
        lines: [whoOffers(offer), describeGame(offer)] as const,
        actions: onEnter('play', () => takeUp(offer)),
      })),
    ...tournaments.all
      .filter(({started}) => !started)
      .map((tournament) => ({
        lines: [
          `${organiserOf(tournament)}'s tournament`,
          `${titleOf(tournament)} · ${describeProgress(tournament)}`,
        ] as const,
        actions: onEnter('see it', () => open({screen: 'tournament', tournaments, id: tournament.id})),
      })),
  ];
  return (
    <ListPage
      title="Open offers"
      heading="Waiting for a game"
      items={items}
      describe={({lines}) => lines}
      whenEmpty="Nobody is offering a game. Quick match makes an offer of your own."
      actions={({actions}) => actions}
      message={refusal}
      onBack={back}
    />
  );
}

export function PeopleScreen(): ReactNode {
  const {league} = useSession();
  const {lobby, member} = useRemote();
  const {replace, back} = useNavigation();
  useWatchedInTurn(lobby);
  return (
    <ListPage
      title="Challenge a player"
      heading="Here now"
      items={lobby.membersFreeFirst.filter((other) => other !== member)}
      describe={(other) => [
        `${other.name}${lobby.isPlaying(other.name) ? ' (playing)' : ''}`,
        ratingsOf(league, other)
          .flatMap((rating, index) => (rating === '-' ? [] : `${games[index]?.title} ${rating}`))
          .join(' · ') || 'No rating yet',
      ]}
      whenEmpty="Nobody else is here yet."
      actions={({name}) =>
        lobby.isPlaying(name) ? [] : onEnter('challenge', () => replace({screen: 'offer', to: name}))
      }
      onBack={back}
    />
  );
}

export function WatchScreen(): ReactNode {
  const {lobby} = useRemote();
  const {open, back} = useNavigation();
  useWatchedInTurn(lobby);
  return (
    <ListPage
      title="Watch a game"
      heading="Games in progress"
      items={lobby.publicRooms}
      describe={({referee}) => [
        referee.names.join(' v '),
        `${referee.game.title} · ${referee.game.describe(referee.viewFor('spectator'))}`,
      ]}
      whenEmpty="No public game is on just now."
      actions={(room) => onEnter('watch', () => open({screen: 'room', room}))}
      onBack={back}
    />
  );
}
