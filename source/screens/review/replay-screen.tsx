import {type ReactNode, useState} from 'react';
import {gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame} from '../../league/league.ts';
import {describeResult, stepsOf} from '../../play/finished.ts';
import {minuteOf} from '../../reports/dates.ts';
import {subjectOf} from '../../session/analysis/access.ts';
import {KEYS} from '../../ui/keys.ts';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation, useScene} from '../app-context.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {usePlayback} from './use-playback.ts';

const STEP_MS = 800;

export function ReplayScreen({finished}: {finished: FinishedGame}): ReactNode {
  const {open, back} = useNavigation();
  const {players: names, options, endedAt} = finished;
  const game = gameWithId(finished.game);
  const [steps] = useState(() => stepsOf(finished));
  const last = steps.length - 1;
  const playback = usePlayback(last, STEP_MS);
  const {index} = playback;
  const view = game.rules.viewFor(steps[index]?.state, 'spectator');
  const event = useScene(game).lastEvent(view, names);
  const subject = subjectOf(finished, steps[index]?.moves);
  const sheets = {screen: 'sheets', game, snapshot: {view: steps[last]?.state, names, isOver: true}, tab: 0} as const;
  const bindings = [
    ...playback.bindings,
    {keys: [KEYS.review], does: 'review', run: () => open({screen: 'review', game: finished})},
    subject && {keys: [KEYS.analyse], does: 'analyse', run: () => open({screen: 'analysis', subject})},
    Boolean(game.stats.sheets?.length) && {keys: [KEYS.stats], does: 'stats', run: () => open(sheets)},
  ];

  return (
    <Page title="Replay" status={`${game.title} · ${minuteOf(endedAt)}`} bindings={bindings} onBack={back}>
      <GameLayout
        game={game}
        view={view}
        names={names}
        toMove={index === last ? [] : game.rules.waitingFor(view)}
        status={[
          {text: index === last ? describeResult(finished) : event, bold: true},
          {text: `${game.step?.(options) ?? 'Move'} ${index} of ${last}`, tone: 'muted'},
        ]}
      />
    </Page>
  );
}
