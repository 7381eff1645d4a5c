import {type ReactNode, useEffect, useLayoutEffect, useState} from 'react';
import type {Result} from '../../core/result.ts';
import {clip} from '../../core/text/text.ts';
import {describeGame} from '../../games/catalogue.ts';
import {type Move, seatOfTurn} from '../../games/rules.ts';
import type {Marks, MoveLabel} from '../../games/scene.ts';
import {runGuarded, whyClosed} from '../../session/analysis/access.ts';
import {boardForm} from '../../session/analysis/commands.ts';
import {type BoardView, boardView, describeLines, type MoveResult} from '../../session/analysis/view.ts';
import {unlessRefused} from '../../session/outcomes.ts';
import {Analysis, type Subject} from '../../study/analysis/analysis.ts';
import {openLine, type Variations} from '../../study/analysis/lines.ts';
import {useHasFocus, useReading, useWatched} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {ListItem, topFor} from '../../ui/components/scroll.tsx';
import {Accent, Line, Paragraphs} from '../../ui/components/text.tsx';
import type {Bindings} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page, ReadingPage} from '../../ui/pages/page.tsx';
import {useNavigation, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim} from '../play/use-aim.ts';
import {type ListedMove, MoveList} from '../review/move-list.tsx';

const HELP = [
  'Play both sides. Each move shows who wins after it, if both sides play their best. "Wins in 3" means that the winner needs three more moves.',
  'Step back and play something else to start a branch. Nothing that you have tried is lost.',
];

/** A longer line would bury the board in numbers. */
const LONGEST_MARKED_LINE = 8;

const TONES = {win: 'good', draw: undefined, loss: 'bad'} as const;

/** From this height there is room to list the results and the lines. */
const TALL_ROWS = 33;
const MOST_RESULTS = 10;
const MOST_LINES = 3;

const toneOf = (result: MoveResult['result']): MoveLabel['tone'] => (result ? TONES[result] : 'muted');

function labelFor({move, result}: MoveResult): MoveLabel {
  return {move, text: result ?? '…', short: result?.charAt(0).toUpperCase(), tone: toneOf(result)};
}

function marksFor({verdict, withheld}: Analysis, results: readonly MoveResult[]): Marks {
  const line = verdict?.line && verdict.oversight?.kind === 'allowed' ? [verdict.move, ...verdict.line] : [];
  const shown = line.slice(0, line.length <= LONGEST_MARKED_LINE ? undefined : 2);
  return {threats: !withheld, labels: results.map(labelFor), cells: verdict?.cells, line: shown};
}

interface PanelsProps {
  readonly lines: Variations;
  readonly view: BoardView;
  /** The move under the cursor, and the coach's comment on that move. */
  readonly aimed?: MoveResult;
  readonly comment: string;
}

const listedMoves = (lines: Variations): ListedMove[] =>
  openLine(lines).map((move, index) => ({
    number: index + 1,
    seat: seatOfTurn(index),
    text: String(move),
    tone: index >= lines.at ? 'muted' : undefined,
    isHere: index === lines.at - 1,
  }));

function AnalysisPanels({lines, view: {place, results}, aimed, comment}: PanelsProps): ReactNode {
  const {body, colours} = useLook();
  const isTall = body.rows >= TALL_ROWS;
  const tone = toneOf(aimed?.result);
  const topResult = topFor(aimed ? results.indexOf(aimed) : 0, results.length, MOST_RESULTS);
  const topLine = topFor(lines.open, lines.all.length, MOST_LINES);
  const shownLines = describeLines(lines).slice(topLine, topLine + MOST_LINES);
  const moves = listedMoves(lines);
  return (
    <>
      {results.length > 0 && (
        <Panel title={aimed?.sentence ?? 'No such move'} borderColor={tone && colours[tone]} minHeight={8}>
          <Paragraphs>{comment}</Paragraphs>
        </Panel>
      )}
      {isTall && results.length > 0 && (
        <Panel title="Results">
          {results.slice(topResult, topResult + MOST_RESULTS).map((result) => (
            <Line key={result.move} bold={result === aimed}>
              <Accent>{result === aimed ? '▸' : ' '}</Accent>
              {String(result.move).padStart(2)} <Line tone={toneOf(result.result)}>{result.outcome}</Line>
            </Line>
          ))}
        </Panel>
      )}
      <Panel title={place} flexGrow={1}>
        {moves.length === 0 && <Paragraphs>Play a move for either side, or press Ctrl+P to paste some.</Paragraphs>}
        <MoveList moves={moves} />
      </Panel>
      {isTall && lines.all.length > 1 && (
        <Panel title="Lines">
          {shownLines.map((text, row) => (
            <ListItem key={row} isSelected={topLine + row === lines.open}>
              {text}
            </ListItem>
          ))}
        </Panel>
      )}
    </>
  );
}

export function AnalysisScreen({subject}: {subject: Subject}): ReactNode {
  const session = useSession();
  const {body, compact} = useLook();
  const {open, back} = useNavigation();
  const hasFocus = useHasFocus();
  const [analysis] = useState(() => new Analysis(subject));
  useEffect(() => (hasFocus ? runGuarded(session, analysis) : undefined), [hasFocus, session, analysis]);
  useWatched(analysis);
  const {game, options, state, names, verdict, lines, notes} = analysis;

  const {run, keysFor, refusal, setOutcome, clearReply} = useCommands(boardForm(analysis));
  const play = (move: Result<Move>): void => setOutcome(unlessRefused(move.ok ? analysis.playOne(move.value) : move));
  const aim = useAim({...game.controls(state), playKeys: ['space']}, {onAim: clearReply, onMove: play});
  const aimedMove = useReading(aim.cursor, () => aim.cursor.move);
  useLayoutEffect(() => analysis.consider(aimedMove), [analysis, aimedMove]);

  const closed = whyClosed(session);
  if (closed) return <ReadingPage title="Analysis" paragraphs={[closed]} onBack={back} />;

  const [seat] = game.rules.waitingFor(state);
  const view = boardView(analysis);
  const {outlook, results} = view;
  const aimed = results.find(({move}) => move === aimedMove);
  // The coach's comment on a routine move only repeats the move's result.
  const isRepeated = verdict?.comment.toLowerCase() === `${aimed?.outcome}.`;
  const comment = isRepeated ? 'That is with best play.' : (verdict?.comment ?? '');
  const explanation = aimed ? [`${aimed.sentence}. ${comment}`] : [];
  const paragraphs = [outlook, ...explanation, ...notes, view.moves];
  const why = (): void => open({screen: 'reading', title: 'Analysis', paragraphs});
  const bindings: Bindings = [
    {keys: ['up', 'down'], does: 'step', run: (key) => run(key === 'up' ? 'undo' : 'next')},
    {keys: ['home', 'end'], does: 'first, last', minor: true, run: (key) => run(key === 'home' ? 'first' : 'last')},
    {keys: [KEYS.undo], run: () => run('undo')},
    {keys: [KEYS.why], does: 'why', minor: !compact, run: why},
    ...(seat === undefined ? [] : aim.bindings),
    ...keysFor(),
    aim.strayKeys,
  ];

  const status = compact ? view.place : describeGame({game, chosen: game.setup.chosenIn(options)});
  const problem = refusal ?? view.problem;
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
        side={<AnalysisPanels lines={lines} view={view} aimed={aimed} comment={comment} />}
        status={[
          compact ? undefined : {text: outlook, bold: true},
          problem ? {text: problem, tone: 'bad'} : {text: aim.typing || detail},
        ]}
      />
    </Page>
  );
}
