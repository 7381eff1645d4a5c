import {type ReactNode, useState} from 'react';
import {games} from '../../games/catalogue.ts';
import {describeGame} from '../../games/variants.ts';
import {isOpenTo, type Offer} from '../../lobby/offer.ts';
import type {Binding} from '../../ui/keys.ts';
import {ListPage} from '../../ui/list-page.tsx';
import {useNavigation} from '../navigation.ts';
import {useRemote, useVisit} from '../surroundings.ts';
import {ratingsOf} from './descriptions.ts';
import {useWatchedInTurn} from './in-turn.ts';

const onEnter = (does: string, run: () => void): Binding[] => [{keys: ['enter'], label: 'Enter', does, run}];

export function OffersScreen(): ReactNode {
  const {lobby, member} = useRemote();
  const [refusal, setRefusal] = useState<string>();
  useWatchedInTurn(lobby);
  const takeUp = (offer: Offer): void => {
    const taken = lobby.takeUp(member, offer);
    if (!taken.ok) setRefusal(taken.reason);
  };
  return (
    <ListPage
      title="Open offers"
      heading="Waiting for a game"
      items={lobby.offers.filter((offer) => isOpenTo(offer, member))}
      describe={(offer) => [`${offer.from.name}${offer.to ? ' challenges you' : ''}`, describeGame(offer)]}
      whenEmpty="Nobody is offering a game. Quick match makes an offer of your own."
      actions={(offer) => onEnter('play', () => takeUp(offer))}
      message={refusal}
      onBack={useNavigation().back}
    />
  );
}

export function PeopleScreen(): ReactNode {
  const {league} = useVisit();
  const {lobby, member} = useRemote();
  const {replace, back} = useNavigation();
  useWatchedInTurn(lobby);
  return (
    <ListPage
      title="Challenge a player"
      heading="Here now"
      items={lobby.roll.filter((other) => other !== member)}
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
