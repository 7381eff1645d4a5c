import {type ReactNode, useState} from 'react';
import type {Choice} from '../../games/game.ts';
import type {Variant} from '../../games/variants.ts';
import {checkRoomName} from '../../lobby/offer.ts';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import {PromptPage} from '../../ui/pages/prompt-page.tsx';
import {useRemote} from '../app-context.ts';
import {useGameItems} from '../home-items.ts';
import {useNavigation} from '../navigation.ts';
import {ChoicePage} from '../setup/choice-page.tsx';
import {GamePicker} from '../setup/game-picker.tsx';

/** Picks a game and offers it: to anyone, to one player, or in a private room. */
export function OfferScreen({to, room}: {to?: string; room?: string}): ReactNode {
  const {lobby, member} = useRemote();
  const {back, restart} = useNavigation();
  const [picked, setPicked] = useState<Variant>();
  const sideToPick = (variant: Variant): Choice | undefined => variant.game.choices.find(({id}) => !variant.chosen[id]);

  const carryOn = (variant: Variant): void => {
    if (sideToPick(variant)) return setPicked(variant);
    restart();
    const made = lobby.offer({from: member, ...variant, to, room});
    if (!made.ok) member.tell(made.reason);
  };
  const choice = picked && sideToPick(picked);
  if (picked && choice) {
    return (
      <ChoicePage
        game={picked.game}
        choice={choice}
        question={`Pick your ${choice.label.toLowerCase()}. Whoever offered first gets theirs.`}
        onChosen={(value) => carryOn({...picked, chosen: {...picked.chosen, [choice.id]: value}})}
        onBack={() => setPicked(undefined)}
      />
    );
  }
  const title = room === undefined ? (to === undefined ? 'Quick match' : `Challenge ${to}`) : `Room ${room}`;
  return <GamePicker title={title} question="Which game?" onPick={carryOn} onBack={back} />;
}

export function PrivateRoomScreen(): ReactNode {
  const {replace, back} = useNavigation();
  return (
    <PromptPage
      title="Private room"
      question="Name of the room"
      placeholder="your friend types the same"
      help={[
        'Agree on a name with a friend. The game starts when you have both given it and picked the same game. The first in moves first.',
      ]}
      onAnswer={(typed) => {
        const name = checkRoomName(typed);
        if (name.ok) replace({screen: 'offer', room: name.value});
        return name;
      }}
      onBack={back}
    />
  );
}

export function ComputerScreen(): ReactNode {
  return (
    <MenuPage title="Play the computer" question="Which game?" items={useGameItems()} onBack={useNavigation().back} />
  );
}
