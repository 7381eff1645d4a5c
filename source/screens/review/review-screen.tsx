import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {nameWithin} from '../../core/players/players.ts';
import {type Moment, YOU} from '../../games/coach.ts';
import {SEATS} from '../../games/rules.ts';
import type {FinishedGame} from '../../league/league.ts';
import {reviewForm} from '../../session/review/commands.ts';
import {ReviewController} from '../../session/review/controller.ts';
import {demonstrationOf, demonstrationView, moveView, reviewSummary} from '../../session/review/view.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Measured} from '../../ui/components/picture.tsx';
import {placeAfterKey} from '../../ui/components/scroll.tsx';
import {type Message, Status} from '../../ui/components/status.tsx';
import {Line, SeatMark} from '../../ui/components/text.tsx';
import {type Binding, isDigit, pressKey} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page, type PageProps, ReadingPage} from '../../ui/pages/page.tsx';
import {useNavigation, useScene, useSession} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {Sections} from '../play/sections.tsx';
import {useAim} from '../play/use-aim.ts';
import {ReviewSide} from './review-side.tsx';
import {paceFor, usePlayback} from './use-playback.ts';

/** A small window has no side panel, so the words go under the board, in the rows that it can spare. */
const rowsUnderSmallBoard = (bodyRows: number): number => clamp(bodyRows - 11, 3, 6);

const GUIDANCE: Readonly<Record<ReviewController['stage'], string>> = {
  browsing: `Press ${KEYS.try} to try, or ${KEYS.why} to be told.`,
  asking: `Play it, or press ${KEYS.why} to be told.`,
  wrong: `Try again, or press ${KEYS.why} to be told.`,
  solved: `Enter goes on. ${KEYS.why} shows what happened.`,
  told: 'Space plays it on the board. Enter goes on.',
};

interface MovePageProps extends Pick<PageProps, 'status' | 'help'> {
  readonly controller: ReviewController;
  readonly keys: readonly Binding[];
}

function stepping(controller: ReviewController, keys: readonly string[], label: string): Binding {
  const run = (key: string): void =>
    controller.showMove(placeAfterKey(key, controller.step, controller.review.steps.length - 1));
  return {keys, label, does: 'every move', run};
}

function MovePage({controller, keys, status, help}: MovePageProps): ReactNode {
  const {compact, body} = useLook();
  const {open, back} = useNavigation();
  const {game, review, exercise, moment, stage, step, reader} = controller;
  const {Board} = useScene(game);
  const [shown, setShown] = useState<Moment>();
  const lineLength = shown ? demonstrationOf(shown).moves.length : 0;
  const playback = usePlayback(lineLength, paceFor(lineLength));
  const view = shown ? demonstrationView(controller, shown, playback.index) : moveView(controller);
  const before = review.steps[step - 1]?.state ?? view.position;
  const controls = game.controls(before);
  const aim = useAim(
    // The cursor starts on the move that was played, so that it is never on the answer.
    {...controls, start: moment?.move ?? controls.start, playKeys: ['space']},
    {
      setUp: {id: `${step} ${moment?.move}`, legal: game.rules.legalMoves(before)},
      onMove: (move) => exercise?.play(move),
    },
  );

  const paragraphs = [view.headline ?? [], view.paragraphs].flat().map(({text}) => text);
  const read = (): void => open({screen: 'reading', title: view.place, paragraphs});
  const demonstrate = (): void => {
    setShown(moment);
    playback.playFrom(1);
  };
  // After a wrong move, a number or an arrow is the start of the next try.
  const isRetryKey = (key: string): boolean => isDigit(key) || ['enter', 'left', 'right'].includes(key);
  const retryWith = (key: string): void => {
    exercise?.retry();
    if (key !== 'enter') pressKey(aim.bindings, key);
  };
  const nextMoment = (): void => {
    setShown(undefined);
    void controller.showMoment(1);
  };
  const goOn = {keys: ['enter'], run: nextMoment};
  const leaveLine = {keys: ['enter', KEYS.next], label: 'Enter', does: 'go on', run: nextMoment};
  const stageBindings: Record<typeof stage, readonly Binding[]> = {
    browsing: [{keys: ['enter'], run: () => controller.ask()}],
    asking: aim.bindings,
    wrong: [{keys: isRetryKey, label: 'Enter', does: 'try again', run: retryWith}],
    solved: [goOn],
    told: [{keys: ['space'], does: 'show me', run: demonstrate}, goOn],
  };
  const isTrying = stage === 'asking' || stage === 'wrong';
  // A small window's footer has room for two keys, so "tell me" goes ahead of the familiar keys that play a move.
  const leading = compact && isTrying ? 1 : 0;
  const bindings: Binding[] = [
    ...keys.slice(0, leading),
    ...stageBindings[stage],
    {keys: [KEYS.info], does: 'read', minor: !compact, run: read},
    ...keys.slice(leading, 3),
    isTrying
      ? stepping(controller, ['up', 'down', 'pageup', 'pagedown'], '↑↓')
      : stepping(controller, ['left', 'right', 'up', 'down', 'home', 'end', 'pageup', 'pagedown'], '←→'),
    ...keys.slice(3),
  ];

  const headline = {...view.headline, bold: true};
  const said = view.paragraphs.filter((paragraph) => paragraph.tone !== 'muted');
  const detail = {text: (said.length > 0 ? said : view.paragraphs).map(({text}) => text).join(' ')};
  const guidance = compact || shown || !moment ? undefined : GUIDANCE[stage];
  const advice: Message = review.trouble ? {text: review.trouble, tone: 'bad'} : {text: guidance, tone: 'muted'};
  const cursor = stage === 'asking' && moment ? {seat: moment.seat} : undefined;
  const nameColumns = (body.columns >> 2) - 3;

  return (
    <Page
      title="Review"
      status={compact ? view.place : status}
      bindings={shown ? [...playback.bindings, leaveLine] : bindings}
      help={help}
      onBack={shown ? () => setShown(undefined) : back}
      back={shown ? 'the real game' : 'back'}
    >
      <Box flexGrow={1} flexBasis={0} columnGap={1}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Board
              view={view.position}
              names={controller.names}
              cursor={cursor}
              aim={aim.cursor}
              suggestion={view.suggestion}
              marks={{...view.marks, withoutCursor: compact && !cursor}}
            />
          </Box>
          {!compact && (
            <Box height={1} flexShrink={0} columnGap={2} justifyContent="center">
              {SEATS.map((seat) => (
                <Line key={seat}>
                  <SeatMark seat={seat} /> {seat === reader ? YOU : nameWithin(review.game.players[seat], nameColumns)}
                </Line>
              ))}
            </Box>
          )}
          <Measured height={compact ? rowsUnderSmallBoard(body.rows) : 2}>
            {({columns, rows}) => (
              <>
                <Status messages={[headline, advice]} rows={compact ? 1 : rows} columns={columns} />
                {compact && !shown && <Status messages={[detail]} rows={rows - 1} columns={columns} />}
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
  const view = form();
  const keys = useCommands(form, view).keysFor();
  const {back} = useNavigation();
  const {game, review, page} = controller;
  const progress = review.isDone ? game.title : 'grading…';
  const common = {status: review.trouble ? 'not finished' : progress, help: view.help};
  if (page !== 'summary') return <MovePage controller={controller} keys={keys} {...common} />;
  const bindings = [...keys, stepping(controller, ['left', 'right'], '←→')];
  return (
    <ReadingPage title="Review" heading="Summary" bindings={bindings} onBack={back} {...common}>
      <Sections sectionsFor={() => reviewSummary(controller)} />
    </ReadingPage>
  );
}
