import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import type {FinishedGame} from '../../league/league.ts';
import {viewOf} from '../../session/form.ts';
import {reviewForm} from '../../session/review/commands.ts';
import {ReviewController} from '../../session/review/controller.ts';
import {demonstrationOf, moveView, type Paragraph, reviewSummary} from '../../session/review/view.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {ScrollArea} from '../../ui/components/scroll.tsx';
import {Status} from '../../ui/components/status.tsx';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';
import {useScrollArea} from '../../ui/hooks/use-scroll.ts';
import {KEYS} from '../../ui/keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useNavigation, useScene, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {Sections} from '../play/sections.tsx';
import {useAim, useAimedMove} from '../play/use-aim.ts';
import {ReviewSide, Sides} from './review-side.tsx';
import {useLine} from './use-line.ts';

/** A small window has no side panel, so the words go under the board, in the rows that it can spare. */
const rowsUnderSmallBoard = (bodyRows: number): number => clamp(bodyRows - 11, 3, 6);
const LEAP = 10;

interface PageProps {
  readonly controller: ReviewController;
  /** The review's commands, as keys. */
  readonly keys: readonly Binding[];
  readonly help?: readonly string[];
}

/** The keys that go from move to move. */
function stepping(controller: ReviewController, keys: readonly string[], label: string): Binding {
  const last = controller.review.steps.length;
  const distances: Record<string, number> = {left: -1, up: -1, pageup: -LEAP, pagedown: LEAP, home: -last, end: last};
  return {keys, label, does: 'every move', run: (key) => controller.showMove(controller.step + (distances[key] ?? 1))};
}

function statusOf({game, review}: ReviewController): string {
  if (review.trouble) return 'not finished';
  return review.isDone ? game.title : 'grading…';
}

function guidanceFor({attempt, oversight, isTold}: ReviewController): string {
  const stage = attempt?.attempt.stage;
  if (stage === 'asking') return `Play it, or press ${KEYS.why} to be told.`;
  if (stage === 'wrong') return `Try again, or press ${KEYS.why} to be told.`;
  if (stage === 'solved') return `Enter goes on. ${KEYS.why} shows what happened.`;
  if (!oversight) return '';
  return isTold
    ? 'Space plays it on the board. Enter goes on.'
    : `Press ${KEYS.try} to try, or ${KEYS.why} to be told.`;
}

function SummaryPage({controller, keys, help}: PageProps): ReactNode {
  const {back} = useNavigation();
  const scroll = useScrollArea();
  const bindings = [...scroll.bindings, ...keys, stepping(controller, ['left', 'right'], '←→')];
  return (
    <Page title="Review" status={statusOf(controller)} bindings={bindings} help={help} onBack={back}>
      <Panel title="Summary" flexGrow={1}>
        <ScrollArea scroll={scroll}>
          <Sections sectionsFor={() => reviewSummary(controller)} />
        </ScrollArea>
      </Panel>
    </Page>
  );
}

function MovePage({controller, keys, help}: PageProps): ReactNode {
  const {compact, colours, body} = useLook();
  const {open, back} = useNavigation();
  const {game, review, attempt, oversight, isTold, step} = controller;
  const {Board} = useScene(game);
  const line = useLine(controller);
  const view = {...moveView(controller), ...(line.shown && {...line.shown, marks: {}, suggestion: undefined})};
  const stage = attempt?.attempt.stage;
  const before = review.steps[step - 1]?.state ?? view.position;
  const aim = useAim(
    {...game.controls(before), playKeys: ['space']},
    {setUp: {id: String(step), legal: game.rules.legalMoves(before)}, onMove: (move) => attempt?.play(move)},
  );
  const aimed = useAimedMove(aim.cursor);

  const paragraphs = [...(view.headline ? [view.headline] : []), ...view.paragraphs];
  const read = (): void => open({screen: 'reading', title: view.place, paragraphs: paragraphs.map(({text}) => text)});
  // After a wrong move, a number or an arrow is the start of the next try.
  const retryWith = (key: string): void => {
    attempt?.retry();
    if (key !== 'enter')
      aim.bindings.find((each) => (isDigit(key) ? typeof each.keys === 'function' : each.label))?.run?.(key);
  };
  const retrying = {
    keys: (key: string) => isDigit(key) || ['enter', 'left', 'right'].includes(key),
    label: 'Enter',
    does: 'try again',
    run: retryWith,
  };
  const showing =
    oversight && isTold && !attempt
      ? [{keys: ['space'], label: 'Space', does: 'show me', run: () => line.open(demonstrationOf(oversight))}]
      : [];
  const isTrying = stage === 'asking' || stage === 'wrong';
  const bindings: Binding[] = [
    // A small window's footer has room for two, and how to play a move is known by now.
    ...(compact && isTrying ? keys.slice(0, 1) : []),
    ...(stage === 'asking' ? aim.bindings : stage === 'wrong' ? [retrying] : showing),
    {keys: [KEYS.info], label: KEYS.info, does: 'read', minor: !compact, run: read},
    ...keys.slice(compact && isTrying ? 1 : 0, 3),
    isTrying
      ? stepping(controller, ['up', 'down', 'pageup', 'pagedown'], '↑↓')
      : stepping(controller, ['left', 'right', 'up', 'down', 'home', 'end', 'pageup', 'pagedown'], '←→'),
    ...keys.slice(3),
    ...(oversight && !isTrying
      ? [{keys: ['enter'], run: () => void (stage || isTold ? controller.showMoment(1) : controller.ask(oversight))}]
      : []),
  ];

  const span = (paragraph?: Paragraph, bold?: boolean): Span | undefined =>
    paragraph && {text: paragraph.text, colour: paragraph.tone && colours[paragraph.tone], bold};
  const said = view.paragraphs.filter(({tone}) => tone !== 'muted');
  const detail = {text: (said.length > 0 ? said : view.paragraphs).map(({text}) => text).join(' ')};
  const trouble = review.trouble ? {text: review.trouble, colour: colours.bad} : undefined;
  const guidance = compact || line.shown ? undefined : {text: guidanceFor(controller), colour: colours.muted};
  const cursor = stage === 'asking' && oversight ? {seat: oversight.seat, move: aimed} : undefined;

  return (
    <Page
      title="Review"
      status={compact ? view.place : statusOf(controller)}
      bindings={line.shown?.bindings ?? bindings}
      help={help}
      onBack={line.shown ? line.close : back}
      back={line.shown ? 'the real game' : 'back'}
    >
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Board
              view={view.position}
              names={controller.names}
              cursor={cursor}
              suggestion={view.suggestion}
              marks={{...view.marks, withoutCursor: compact && !cursor}}
            />
          </Box>
          {!compact && <Sides controller={controller} columns={body.columns >> 1} />}
          <Measured height={compact ? rowsUnderSmallBoard(body.rows) : 2}>
            {({columns, rows}) => (
              <>
                <Status
                  messages={[span(view.headline, true), trouble ?? guidance]}
                  rows={compact ? 1 : rows}
                  columns={columns}
                />
                {compact && !line.shown && <Status messages={[detail]} rows={rows - 1} columns={columns} />}
              </>
            )}
          </Measured>
        </Box>
        {!compact && <ReviewSide controller={controller} view={view} />}
      </Box>
    </Page>
  );
}

export function ReviewScreen({finished}: {finished: FinishedGame}): ReactNode {
  const session = useSession();
  const [controller] = useState(() => new ReviewController(session, finished));
  useEffect(() => controller.start(), [controller]);
  useWatched(controller);
  const form = reviewForm(controller);
  const view = viewOf(form);
  const {keysFor} = useCommands(form, view);
  const Shown = controller.page === 'summary' ? SummaryPage : MovePage;
  return <Shown controller={controller} keys={keysFor()} help={view.help} />;
}
