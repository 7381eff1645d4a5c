import {type ReactNode, useState} from 'react';
import {gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame} from '../../league/league.ts';
import {describeResult, stepsOf} from '../../play/finished.ts';
import {minuteOf} from '../../reports/dates.ts';
import {subjectOf} from '../../session/analysis/access.ts';
import type {Route} from '../../session/form.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {useColours} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation, useScene} from '../app-context.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {usePlayback} from './use-playback.ts';

const STEP_MS = 800;

export function ReplayScreen({finished}: {finished: FinishedGame}): ReactNode {
  const {open, back} = useNavigation();
  const {muted} = useColours();
  const {players: names, options, endedAt} = finished;
  const game = gameWithId(finished.game);
  const [steps] = useState(() => stepsOf(finished));
  const last = steps.length - 1;
  const {index, bindings} = usePlayback(last, STEP_MS);
  const view = game.rules.viewFor(steps[index]?.state, 'spectator');
  const event = useScene(game).lastEvent(view, names);
  const opening = (does: 'review' | 'analyse' | 'stats', route: Route): Binding => ({
    keys: [KEYS[does]],
    label: KEYS[does],
    does,
    run: () => open(route),
  });
  const snapshot = {view: steps.at(-1)?.state, names, isOver: true};
  const sheets = game.stats.sheets?.length ? [opening('stats', {screen: 'sheets', game, snapshot, tab: 0})] : [];
  const review = opening('review', {screen: 'review', game: finished});
  const subject = subjectOf(finished, steps[index]?.moves);
  const analyse = subject ? [opening('analyse', {screen: 'analysis', subject})] : [];

  return (
    <Page
      title="Replay"
      status={`${game.title} · ${minuteOf(endedAt)}`}
      bindings={[...bindings, review, ...analyse, ...sheets]}
      onBack={back}
    >
      <GameLayout
        game={game}
        view={view}
        names={names}
        toMove={index === last ? [] : game.rules.waitingFor(view)}
        status={[
          {text: index === last ? describeResult(finished) : event, bold: true},
          {text: `${game.step?.(options) ?? 'Move'} ${index} of ${last}`, colour: muted},
        ]}
      />
    </Page>
  );
}
