import {type ReactNode, useEffect, useMemo, useState} from 'react';
import type {Assignment} from '../../session/exercise/assignment.ts';
import {ExerciseController, exerciseForm} from '../../session/exercise/controller.ts';
import {viewOf} from '../../session/form.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollArea} from '../../ui/components/scroll.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';
import {useScrollArea} from '../../ui/hooks/use-scroll.ts';
import {KEYS} from '../../ui/keys.ts';
import {useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {useNavigation} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim, useAimedMove} from '../play/use-aim.ts';
import {usePlayback} from './use-playback.ts';
import {type Reading, readingOf, statusOf} from './wording.ts';

function useExercise(assignment: Assignment): ExerciseController {
  const [controller] = useState(() => new ExerciseController(assignment));
  useEffect(() => () => controller.stop(), [controller]);
  useWatched(controller);
  return controller;
}

interface ReadingProps {
  readonly assignment: Assignment;
  readonly reading: Reading;
  onClose(): void;
  onBack(): void;
}

/** A small window has room for the words or the board, but not both. */
function ReadingCard({assignment: {title, status, help}, reading, onClose, onBack}: ReadingProps): ReactNode {
  const scroll = useScrollArea();
  const close = {keys: ['enter', 'space', KEYS.info], label: 'Enter', does: 'board', run: onClose};
  return (
    <Page {...{title, status, help, onBack}} bindings={[close, ...scroll.bindings]}>
      <Panel title={reading.title} flexGrow={1}>
        <ScrollArea scroll={scroll}>
          <Paragraphs>{reading.paragraphs}</Paragraphs>
        </ScrollArea>
      </Panel>
    </Page>
  );
}

/** A puzzle, a step of a lesson, or any other position with a goal. */
export function ExerciseScreen({assignment}: {assignment: Assignment}): ReactNode {
  const {game, names, text, showsThreats} = assignment;
  const look = useLook();
  const {back} = useNavigation();
  const controller = useExercise(assignment);
  const {seat, attempt} = controller;
  const {stage, position, hint, explanation, verdict} = attempt;
  const isAsking = stage === 'asking';

  const form = exerciseForm(controller);
  const view = viewOf(form);
  const {question, keysFor} = useCommands(form, view);
  const playback = usePlayback(attempt);
  const aim = useAim(game.controls(position), {
    suggestion: hint?.move,
    setUp: {id: '', legal: game.rules.legalMoves(position)},
    onMove: (move) => controller.play(move),
  });
  const aimed = useAimedMove(aim.cursor);
  const cells = stage === 'wrong' ? explanation?.cells : assignment.cells;
  const marks = useMemo(() => ({threats: showsThreats, cells}), [showsThreats, cells]);
  const [card, setCard] = useState<'first' | 'asked' | undefined>(look.compact && text ? 'first' : undefined);

  const reading = readingOf(controller);
  if (card) {
    const paragraphs = [...(isAsking || !verdict ? [] : [verdict]), ...reading.paragraphs];
    const close = (): void => setCard(undefined);
    return (
      <ReadingCard
        {...{assignment, reading: {...reading, paragraphs}}}
        onClose={close}
        onBack={card === 'first' ? back : close}
      />
    );
  }

  // After a wrong move, a number is the start of the next try.
  const retryWith = (key: string): void => {
    controller.retry();
    aim.bindings.find(({keys}) => typeof keys === 'function' && keys(key))?.run?.(key);
  };
  const read: Binding = {
    keys: [KEYS.info],
    label: KEYS.info,
    does: 'read',
    minor: !look.compact,
    run: () => setCard('asked'),
  };
  const [first, ...others] = keysFor();
  const bindings = isAsking
    ? [...aim.bindings, ...keysFor(), read, ...aim.strayKeys]
    : [
        ...(first ? [first] : []),
        read,
        ...playback.bindings,
        ...others,
        {keys: isDigit, run: stage === 'wrong' ? retryWith : undefined},
      ];

  return (
    <Page
      title={view.title}
      status={look.compact && !isAsking ? stage : view.status}
      bindings={question?.bindings ?? bindings}
      help={view.help}
      onBack={question ? undefined : back}
    >
      <GameLayout
        game={game}
        view={playback.view}
        names={names}
        toMove={isAsking ? [seat] : []}
        cursor={isAsking ? {seat, move: aimed} : undefined}
        suggestion={hint?.move}
        isResumed={attempt.played.length === 0}
        marks={marks}
        side={
          <Panel title={reading.title} flexGrow={1}>
            <Paragraphs>{reading.paragraphs}</Paragraphs>
          </Panel>
        }
        status={
          question
            ? [{text: question.text, colour: look.colours.accent, bold: true}]
            : statusOf(controller, look, aim.typing)
        }
      />
    </Page>
  );
}
