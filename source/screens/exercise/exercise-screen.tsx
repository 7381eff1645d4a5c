import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {capitalised} from '../../core/text/text.ts';
import type {Assignment} from '../../session/exercise/assignment.ts';
import {type ExerciseAttempt, ExerciseController, exerciseForm} from '../../session/exercise/controller.ts';
import {useWatched} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import {Paragraphs} from '../../ui/components/text.tsx';
import {useAnimation} from '../../ui/hooks/use-animation.ts';
import {type Binding, bindingFor, isDigit} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Look, useLook} from '../../ui/look.tsx';
import {Page} from '../../ui/pages/page.tsx';
import {ReadingPage} from '../../ui/pages/reading-page.tsx';
import type {Span} from '../../ui/text/spans.ts';
import {useNavigation} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim, useAimedMove} from '../play/use-aim.ts';
import {paceFor, stepAfterKey} from '../review/use-playback.ts';

/** A longer title would not fit above the narrowest panel. The goal is also said under the board. */
const LONGEST_TITLE = 23;

/** What there is to read now: beside the board, or in a small window in place of the board. */
function readingOf(controller: ExerciseController): [title: string, ...paragraphs: (string | undefined)[]] {
  const {exercise, text, notes = [], moral, afterword, endTitle = 'Solved'} = controller.assignment;
  const {stage, position, explanation} = controller.attempt;
  if (stage === 'wrong') return ['Why not', controller.isThinking ? 'Working out why…' : explanation?.comment];
  if (stage === 'solved') return [endTitle, moral ?? explanation?.comment, afterword];
  const guide = exercise.guide?.(position);
  const goal = capitalised(exercise.goal(position));
  return [goal.length > LONGEST_TITLE ? 'Your move' : goal, ...(guide ? [guide] : [text, ...notes])];
}

/** What to say under the board, the most important last. `typing` describes typed text that is not yet a move. */
function statusLines(controller: ExerciseController, look: Look, typing?: string): (Span | undefined)[] {
  const {colours, compact} = look;
  const {assignment, attempt, isThinking, seat} = controller;
  const {stage, position, verdict, explanation, hint, complaint} = attempt;
  const span = (text: string | undefined, colour?: Span['colour']): Span | undefined =>
    text === undefined ? undefined : {text, colour, bold: true};
  const trouble = span(complaint, colours.bad);
  // A small window has no side panel, so the panel's main sentence goes under the board.
  const aside = (text?: string): Span | undefined => (compact && text ? {text} : undefined);

  if (stage === 'wrong') return [span(verdict, colours.bad), trouble ?? aside(explanation?.comment)];
  if (stage === 'solved') return [span(verdict, colours.good), aside(assignment.moral)];
  const side = [colours.counterNames?.[seat] ?? [], seatMark(seat, look).text].flat().join(' ');
  return [
    span(`You are ${side}. Your move: ${assignment.exercise.goal(position)}.`),
    trouble ??
      span(typing, colours.accent) ??
      span(isThinking ? 'Thinking…' : undefined, colours.muted) ??
      span(hint ? `Hint: ${hint.move}, ${hint.reason}.` : verdict, colours.good),
  ];
}

/** Animates what followed the last move. The arrow keys can then step through the refutation of a wrong move. */
function useReplies({stage, position, played, turn}: ExerciseAttempt): {view: unknown; bindings: Binding[]} {
  const last = Math.max(0, played.length - 1);
  const frame = useAnimation(turn, last, paceFor(last));
  const [held, hold] = useState<{readonly turn: number; readonly frame: number}>();
  const canStep = stage === 'wrong' && last > 0;
  const shown = canStep && held?.turn === turn ? held.frame : frame;
  const step = (key: string): void => hold({turn, frame: stepAfterKey(key, shown, last)});
  const bindings = canStep ? [{keys: ['left', 'right', 'home', 'end'], label: '←→', does: 'step', run: step}] : [];
  return {view: played[shown] ?? position, bindings};
}

/** A puzzle, a step of a lesson, or any other position with a goal. */
export function ExerciseScreen({assignment}: {assignment: Assignment}): ReactNode {
  const {game, title, status, help, names, text, showsThreats} = assignment;
  const look = useLook();
  const {back} = useNavigation();
  const [controller] = useState(() => new ExerciseController(assignment));
  useEffect(() => () => controller.stop(), [controller]);
  useWatched(controller);
  const {seat, attempt} = controller;
  const {stage, position, hint, explanation, verdict} = attempt;
  const isAsking = stage === 'asking';

  const form = exerciseForm(controller);
  const {question, keysFor} = useCommands(form, form());
  const replies = useReplies(attempt);
  const aim = useAim(game.controls(position), {
    suggestion: hint?.move,
    setUp: {id: '', legal: game.rules.legalMoves(position)},
    onMove: (move) => controller.play(move),
  });
  const aimed = useAimedMove(aim.cursor);
  const cells = stage === 'wrong' ? explanation?.cells : assignment.cells;
  const marks = useMemo(() => ({threats: showsThreats, cells}), [showsThreats, cells]);

  // A small window has room for the words or the board but not both, so it opens on the words.
  const [reading, setReading] = useState<'first' | 'asked' | undefined>(look.compact && text ? 'first' : undefined);
  const [heading, ...words] = readingOf(controller);
  const paragraphs = words.flatMap((paragraph) => (paragraph ? controller.named(paragraph) : []));
  if (reading) {
    const close = (): void => setReading(undefined);
    return (
      <ReadingPage
        {...{title, status, help, heading}}
        bindings={[{keys: ['enter', 'space', KEYS.info], label: 'Enter', does: 'board', run: close}]}
        onBack={reading === 'first' ? back : close}
        paragraphs={isAsking || !verdict ? paragraphs : [verdict, ...paragraphs]}
      />
    );
  }

  // After a wrong move, a number is the start of the next try.
  const retryWith = (key: string): void => {
    controller.retry();
    bindingFor(aim.bindings, key)?.run?.(key);
  };
  const read = {
    keys: [KEYS.info],
    label: KEYS.info,
    does: 'read',
    minor: !look.compact || (isAsking && !text),
    run: () => setReading('asked'),
  };
  const digits = {keys: isDigit, run: stage === 'wrong' ? retryWith : undefined};
  const keys = keysFor();
  // A narrow footer keeps only the first keys, and a small window shows a lesson's text only on request.
  const bindings = isAsking
    ? [read, ...aim.bindings, ...keys, ...aim.strayKeys]
    : [...keys.slice(0, 1), read, ...replies.bindings, ...keys.slice(1), digits];
  const asked = question && [{text: question.text, colour: look.colours.accent, bold: true}];

  return (
    <Page
      title={title}
      status={look.compact && !isAsking ? stage : status}
      bindings={question?.bindings ?? bindings}
      help={help}
      onBack={question ? undefined : back}
    >
      <GameLayout
        game={game}
        view={replies.view}
        names={names}
        toMove={isAsking ? [seat] : []}
        cursor={isAsking ? {seat, move: aimed} : undefined}
        suggestion={hint?.move}
        isResumed={attempt.played.length === 0}
        marks={marks}
        side={
          <Panel title={heading} flexGrow={1}>
            <Paragraphs>{paragraphs}</Paragraphs>
          </Panel>
        }
        status={asked ?? statusLines(controller, look, aim.typing)}
      />
    </Page>
  );
}
