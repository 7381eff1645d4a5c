import {type ReactNode, useEffect, useLayoutEffect, useState} from 'react';
import type {Result} from '../../core/result.ts';
import {clip} from '../../core/text/text.ts';
import type {Marks, MoveLabel} from '../../games/scene.ts';
import {describeGame} from '../../games/variants.ts';
import {guardFor, runGuarded, whyClosed} from '../../session/analysis/access.ts';
import {boardForm} from '../../session/analysis/commands.ts';
import {
  describeMoves,
  describeOutlook,
  describePlace,
  type MoveResult,
  moveResults,
} from '../../session/analysis/view.ts';
import {Analysis, type Subject} from '../../study/analysis/analysis.ts';
import {useHasFocus, useWatched} from '../../ui/components/layer.tsx';
import {Line} from '../../ui/components/text.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {ReadingPage} from '../../ui/pages/reading-page.tsx';
import {useNavigation, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim, useAimedMove} from '../play/use-aim.ts';
import {AnalysisPanels, TONES} from './analysis-panels.tsx';

const HELP = [
  'Play both sides. Each move shows who wins after it, if both sides play their best. "Wins in 3" means that the winner needs three more moves.',
  'Step back and play something else to start a branch. Nothing that you have tried is lost.',
];

/** A longer line would bury the board in numbers. */
const LONGEST_MARKED_LINE = 8;

function labelFor({move, result}: MoveResult): MoveLabel {
  if (!result) return {move, text: '…', tone: 'muted'};
  return {move, text: result, short: result.charAt(0).toUpperCase(), tone: TONES[result]};
}

function marksFor({verdict, withheld}: Analysis, results: readonly MoveResult[]): Marks {
  const line = verdict?.line && verdict.oversight?.kind === 'allowed' ? [verdict.move, ...verdict.line] : [];
  const shown = line.slice(0, line.length <= LONGEST_MARKED_LINE ? undefined : 2);
  return {threats: !withheld, labels: results.map(labelFor), cells: verdict?.cells, line: shown};
}

export function AnalysisScreen({subject}: {subject: Subject}): ReactNode {
  const session = useSession();
  const {body, colours, compact} = useLook();
  const {open, back} = useNavigation();
  const hasFocus = useHasFocus();
  const [analysis] = useState(() => new Analysis(subject, guardFor(session, subject.game)));
  useEffect(() => (hasFocus ? runGuarded(session, analysis) : undefined), [hasFocus, session, analysis]);
  useWatched(analysis);
  const {game, options, state, names, verdict, lines, notes} = analysis;
  const [refusal, setRefusal] = useState<string>();
  const showRefusal = (result: Result<unknown>): void => setRefusal(result.ok ? undefined : result.reason);

  const form = boardForm(analysis);
  const commands = useCommands(form, form(), showRefusal);
  const aim = useAim(
    {...game.controls(state), playKeys: ['space']},
    {onAim: () => setRefusal(undefined), onMove: (move) => showRefusal(move.ok ? analysis.playOne(move.value) : move)},
  );
  const aimedMove = useAimedMove(aim.cursor);
  useLayoutEffect(() => analysis.consider(aimedMove), [analysis, aimedMove]);

  const closed = whyClosed(session);
  if (closed) return <ReadingPage title="Analysis" paragraphs={[closed]} onBack={back} />;

  const [seat] = game.rules.waitingFor(state);
  const [outlook, results] = [describeOutlook(analysis), moveResults(analysis)];
  const aimed = results.find(({move}) => move === aimedMove);
  // The coach's comment on a routine move only repeats the move's result.
  const isRepeated = verdict?.comment.toLowerCase() === `${aimed?.outcome}.`;
  const comment = isRepeated ? 'That is with best play.' : (verdict?.comment ?? '');
  const explanation = aimed ? [`${aimed.sentence}. ${comment}`] : [];
  const paragraphs = [outlook, ...explanation, ...notes, describeMoves(analysis)];
  const why = (): void => open({screen: 'reading', title: 'Analysis', paragraphs});
  const jump = (key: string): void => void commands.run(key === 'home' ? 'first' : 'last');
  const bindings: Binding[] = [
    {keys: ['up', 'down'], label: '↑↓', does: 'step', run: (key) => commands.run(key === 'up' ? 'undo' : 'next')},
    {keys: ['home', 'end'], label: 'Home End', does: 'first, last', minor: true, run: jump},
    {keys: [KEYS.undo], run: () => commands.run('undo')},
    {keys: [KEYS.why], label: KEYS.why, does: 'why', minor: !compact, run: why},
    ...(seat === undefined ? [] : aim.bindings),
    ...commands.keysFor(),
    ...aim.strayKeys,
  ];

  const status = compact ? describePlace(lines) : describeGame({game, chosen: game.setup.chosenIn(options)});
  const problem = refusal ?? analysis.withheld ?? analysis.trouble;
  const detail = (compact && explanation[0]) || clip(notes[0] ?? '', body.columns);
  return (
    <Page title="Analysis" status={status} bindings={bindings} help={HELP} onBack={back}>
      <GameLayout
        game={game}
        view={state}
        names={names}
        toMove={game.rules.waitingFor(state)}
        cursor={seat === undefined ? undefined : {seat, move: aimedMove}}
        marks={marksFor(analysis, results)}
        strip={<Line bold>{outlook}</Line>}
        side={<AnalysisPanels lines={lines} results={results} aimed={aimed} comment={comment} />}
        status={[
          compact ? undefined : {text: outlook, bold: true},
          problem ? {text: problem, colour: colours.bad} : {text: aim.typing || detail},
        ]}
      />
    </Page>
  );
}
