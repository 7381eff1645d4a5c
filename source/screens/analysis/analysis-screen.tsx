import {type ReactNode, useEffect, useLayoutEffect, useState} from 'react';
import {clip} from '../../core/text/text.ts';
import type {Marks, MoveLabel} from '../../games/scene.ts';
import {describeGame} from '../../games/variants.ts';
import {guardFor, runGuarded, whyClosed} from '../../session/analysis/access.ts';
import {boardForm} from '../../session/analysis/commands.ts';
import {type AnalysisView, analysisView, describeOption, type Option} from '../../session/analysis/view.ts';
import {viewOf} from '../../session/form.ts';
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

const describeBoard = ({game, options}: Subject): string => describeGame({game, chosen: game.setup.chosenIn(options)});

function labelFor({move, result}: Option): MoveLabel {
  if (!result) return {move, text: '…', tone: 'muted'};
  return {move, text: result, short: result.charAt(0).toUpperCase(), tone: TONES[result]};
}

function marksFor({verdict, withheld}: Analysis, {options}: AnalysisView): Marks {
  const line = verdict?.line && verdict.oversight?.kind === 'allowed' ? [verdict.move, ...verdict.line] : [];
  const shown = line.slice(0, line.length <= LONGEST_MARKED_LINE ? undefined : 2);
  return {threats: !withheld, labels: options.map(labelFor), cells: verdict?.cells, line: shown};
}

/** Proves for as long as the screen is showing. */
function useAnalysis(subject: Subject): Analysis {
  const session = useSession();
  const hasFocus = useHasFocus();
  const [analysis] = useState(() => new Analysis(subject, guardFor(session, subject.game)));
  useEffect(() => (hasFocus ? runGuarded(session, analysis) : undefined), [hasFocus, session, analysis]);
  useWatched(analysis);
  return analysis;
}

export function AnalysisScreen({subject}: {subject: Subject}): ReactNode {
  const session = useSession();
  const {body, colours, compact} = useLook();
  const {open, back} = useNavigation();
  const analysis = useAnalysis(subject);
  const {game, state, names, verdict, lines} = analysis;
  const view = analysisView(analysis);
  const controls = game.controls(state);
  const [refusal, setRefusal] = useState<string>();

  const form = boardForm(analysis);
  const commands = useCommands(form, viewOf(form), (outcome) => setRefusal(outcome.ok ? undefined : outcome.reason));
  const aim = useAim(
    {...controls, playKeys: ['space']},
    {
      onAim: () => setRefusal(undefined),
      onMove(move) {
        const played = move.ok ? analysis.playOne(move.value) : move;
        setRefusal(played.ok ? undefined : played.reason);
      },
    },
  );
  const aimedMove = useAimedMove(aim.cursor);
  useLayoutEffect(() => analysis.consider(aimedMove), [analysis, aimedMove]);
  const marks = marksFor(analysis, view);

  const closed = whyClosed(session);
  if (closed) return <ReadingPage title="Analysis" paragraphs={[closed]} onBack={back} />;

  const option = view.options.find(({move}) => move === aimedMove);
  const aimed = option && describeOption(option, controls.noun);
  // A quiet move's comment is only its result again.
  const isRepeated = verdict?.comment.toLowerCase() === `${option?.outcome}.`;
  const comment = isRepeated ? 'That is with best play.' : (verdict?.comment ?? '');
  const paragraphs = [view.summary, ...(aimed ? [`${aimed}. ${comment}`] : []), ...view.notes];
  const why = (): void =>
    open({screen: 'reading', title: 'Analysis', paragraphs: [...paragraphs, `Moves: ${view.written}`]});
  const stepping: Binding[] = [
    {keys: ['up', 'down'], label: '↑↓', does: 'step', run: (key) => commands.run(key === 'up' ? 'undo' : 'next')},
    {
      keys: ['home', 'end'],
      label: 'Home End',
      does: 'first, last',
      minor: true,
      run: (key) => commands.run(key === 'home' ? 'first' : 'last'),
    },
    {keys: [KEYS.undo], run: () => commands.run('undo')},
  ];
  const explaining = {keys: [KEYS.why], label: KEYS.why, does: 'why', minor: !compact, run: why};
  const playing = view.toMove === undefined ? [] : aim.bindings;
  const bindings = [...stepping, explaining, ...playing, ...commands.keysFor(), ...aim.strayKeys];

  const problem = refusal ?? view.problem;
  const detail = compact && aimed ? paragraphs[1] : clip(view.notes[0] ?? '', body.columns);
  return (
    <Page
      title="Analysis"
      status={compact ? view.place : describeBoard(subject)}
      bindings={bindings}
      help={HELP}
      onBack={back}
    >
      <GameLayout
        game={game}
        view={state}
        names={names}
        toMove={view.toMove === undefined ? [] : [view.toMove]}
        cursor={view.toMove === undefined ? undefined : {seat: view.toMove, move: aimedMove}}
        marks={marks}
        strip={<Line bold>{view.summary}</Line>}
        side={<AnalysisPanels view={view} lines={lines} option={option} noun={controls.noun} comment={comment} />}
        status={[
          compact ? undefined : {text: view.summary, bold: true},
          problem ? {text: problem, colour: colours.bad} : {text: aim.typing || (detail ?? '')},
        ]}
      />
    </Page>
  );
}
