import {Box, Text} from 'ink';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {count} from '../../core/text/text.ts';
import {gameWithId} from '../../games/catalogue.ts';
import {REASON_TITLES} from '../../games/coach.ts';
import {describeTrend, lessonAdvice, NO_PROGRESS} from '../../reports/league/profile.ts';
import {progressForm} from '../../session/exercise/menus.ts';
import {type Accuracy, type Progress, progressOf} from '../../study/progress.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import {Centred, Panel} from '../../ui/components/panel.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import {ScrollArea, useScrollArea} from '../../ui/components/scroll.tsx';
import {Status} from '../../ui/components/status.tsx';
import {Accent, Muted, Paragraphs, Spread} from '../../ui/components/text.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {ratingChart} from './figures.ts';

const HELP = [
  "This page uses the games that have been reviewed, out of a player's last 50 of each kind. Practice games count too.",
  'Accuracy says how close the moves were to the best ones. It is the average of up to ten of the latest games, and the change compares those with the games before them.',
];

const COMPACT_CHART_ROWS = 3;

function AccuracyChart({accuracy}: {accuracy: Accuracy}): ReactNode {
  const look = useLook();
  const {game, scores, lately} = accuracy;
  const detail = describeTrend(accuracy) ?? count(scores.length, 'game');
  return (
    <Box flexDirection="column" flexGrow={Number(scores.length > 1)}>
      <Spread right={<Muted>{detail}</Muted>}>
        {gameWithId(game).title} <Text bold>{lately}%</Text>
      </Spread>
      {scores.length > 1 && (
        <Picture height={look.compact ? COMPACT_CHART_ROWS : undefined}>
          {(room) => ratingChart(scores, room, look)}
        </Picture>
      )}
    </Box>
  );
}

function Mistakes({mistakes, weakness}: Progress): ReactNode {
  if (mistakes.length === 0) return <Muted>None so far at Connect 4.</Muted>;
  return mistakes.map(({reason, times}) => (
    <Spread key={reason} right={String(times)}>
      {reason === weakness ? <Accent bold>{REASON_TITLES[reason]}</Accent> : REASON_TITLES[reason]}
    </Spread>
  ));
}

interface Props {
  readonly name: string;
  /** The player's page draws the row of tabs, and `tabKeys` switches between them. */
  readonly tabs: ReactNode;
  readonly tabKeys: Binding;
  onBack(): void;
}

/** A player's accuracy over time, their commonest mistakes, and what to do about them. */
export function ProgressPage({name, tabs, tabKeys, onBack}: Props): ReactNode {
  const session = useSession();
  const {body, compact} = useLook();
  const scroll = useScrollArea();
  // The progress is read again when this page regains focus, since the player may have just reviewed a game.
  const changes = [useHasFocus()];
  const progress = useMemo(() => progressOf(session.league, name), [session, name, ...changes]);
  const [advice, setAdvice] = useState<string>();
  // The lessons load on demand, so the advice follows the rest of the page.
  useEffect(() => void lessonAdvice(progress).then(setAdvice), [progress]);
  const {keysFor, refusal} = useCommands(progressForm(session, name, progress));

  const charts = progress.accuracy.map((accuracy) => <AccuracyChart key={accuracy.game} accuracy={accuracy} />);
  const {length: unreviewed} = progress.unreviewed;
  const status = unreviewed > 0 ? `${unreviewed} not reviewed` : '';
  return (
    <Page title={name} status={status} help={HELP} onBack={onBack} bindings={[...keysFor(), tabKeys, scroll.binding]}>
      {tabs}
      {charts.length + progress.mistakes.length === 0 ? (
        <Centred width={Math.min(body.columns, 50)}>
          <Paragraphs centred>{NO_PROGRESS}</Paragraphs>
        </Centred>
      ) : compact ? (
        <ScrollArea scroll={scroll}>
          <Box flexDirection="column" gap={1}>
            {charts}
            {advice && <Paragraphs>{advice}</Paragraphs>}
            <Box flexDirection="column">
              <Mistakes {...progress} />
            </Box>
          </Box>
        </ScrollArea>
      ) : (
        <Box flexGrow={1}>
          <Panel title="Accuracy" flexGrow={1} gap={1}>
            {charts}
          </Panel>
          <Box flexDirection="column" width={32}>
            <Panel title="Mistakes" flexGrow={1}>
              <Mistakes {...progress} />
            </Panel>
            {advice && (
              <Panel title="Next">
                <Paragraphs>{advice}</Paragraphs>
              </Panel>
            )}
          </Box>
        </Box>
      )}
      {refusal && <Status messages={[{text: refusal, tone: 'bad'}]} rows={compact ? 2 : 1} />}
    </Page>
  );
}
