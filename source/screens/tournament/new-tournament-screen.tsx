import {type ReactNode, useState} from 'react';
import {accept} from '../../core/result.ts';
import type {Variant} from '../../games/variants.ts';
import {RULES, TOURNAMENT_KINDS, type TournamentKind} from '../../tournament/tournament.ts';
import type {Tournaments} from '../../tournament/tournaments.ts';
import {MenuPage} from '../../ui/pages/menu-page.tsx';
import {useSession} from '../app-context.ts';
import {useNavigation} from '../navigation.ts';
import {GamePicker} from '../setup/game-picker.tsx';

const TITLE = 'New tournament';

export function NewTournamentScreen({tournaments}: {tournaments: Tournaments}): ReactNode {
  const {remote} = useSession();
  const {replace, back} = useNavigation();
  const [variant, setVariant] = useState<Variant>();
  if (!variant) return <GamePicker title={TITLE} question="Which game?" onPick={setVariant} onBack={back} />;

  const open = (format: TournamentKind): void => {
    const plan = {game: variant.game.id, chosen: variant.chosen, format};
    const opened = remote ? remote.lobby.director.open(plan, remote.member) : accept(tournaments.open(plan, []));
    replace(
      opened.ok
        ? {screen: 'tournament', tournaments, id: opened.value.id}
        : {screen: 'reading', title: TITLE, paragraphs: [opened.reason]},
    );
  };
  const items = TOURNAMENT_KINDS.map((format) => ({
    label: format.replace(/^./, (first) => first.toUpperCase()),
    about: RULES[format].slice(0, 1),
    choose: () => open(format),
  }));
  return <MenuPage title={TITLE} question="What kind?" items={items} onBack={() => setVariant(undefined)} />;
}
