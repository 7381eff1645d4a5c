import type {ReactNode} from 'react';
import type {FinishedGame} from '../../league/league.ts';
import {describeResult} from '../../play/finished.ts';
import {minuteOf} from '../../reports/dates.ts';
import {KEYS} from '../../ui/keys.ts';
import {useColours} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useAnalyseBindings} from '../analysis/analyse-bindings.ts';
import {useNavigation, useScene} from '../app-context.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useSheetBindings} from '../play/sheet-bindings.ts';
import {useStepper} from './stepper.ts';

export function ReplayScreen({finished}: {finished: FinishedGame}): ReactNode {
  const navigation = useNavigation();
  const {muted} = useColours();
  const {game, steps, index, place, isAtEnd, view, bindings} = useStepper(finished);
  const {players: names} = finished;
  const event = useScene(game).lastEvent(view, names);
  const sheets = useSheetBindings(game, {view: steps.at(-1)?.state, names, isOver: true});
  const analyse = useAnalyseBindings(finished, steps[index]?.moves);
  const review = {
    keys: [KEYS.review],
    label: KEYS.review,
    does: 'review',
    run: () => navigation.open({screen: 'review', game: finished}),
  };

  return (
    <Page
      title="Replay"
      status={`${game.title} · ${minuteOf(finished.endedAt)}`}
      bindings={[...bindings, review, ...analyse, ...sheets]}
      onBack={navigation.back}
    >
      <GameLayout
        game={game}
        view={view}
        names={names}
        toMove={isAtEnd ? [] : game.rules.waitingFor(view)}
        status={[
          {text: isAtEnd ? describeResult(finished) : event, bold: true},
          {text: place, colour: muted},
        ]}
      />
    </Page>
  );
}
