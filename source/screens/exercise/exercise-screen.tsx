import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {capitalised} from '../../core/text/text.ts';
import type {Assignment} from '../../session/exercise/assignment.ts';
import {type ExerciseAttempt, ExerciseController, exerciseForm} from '../../session/exercise/controller.ts';
import {useReading, useWatched} from '../../ui/components/layer.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {placeAfterKey} from '../../ui/components/scroll.tsx';
import type {Message} from '../../ui/components/status.tsx';
import {Paragraphs, seatMark} from '../../ui/components/text.tsx';
import {usePlayhead} from '../../ui/hooks/use-animation.ts';
import {type Binding, isDigit, pressKey} from '../../ui/hooks/use-keys.ts';
import {KEYS} from '../../ui/keys.ts';
import {type Look, type Tone, useLook} from '../../ui/look.tsx';
import {Page, ReadingPage} from '../../ui/pages/page.tsx';
import {useNavigation} from '../app-context.ts';
import {useCommands} from '../forms/use-commands.ts';
import {GameLayout} from '../play/game-layout.tsx';
import {useAim} from '../play/use-aim.ts';
import {paceFor} from '../review/use-playback.ts';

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
function statusLines(controller: ExerciseController, look: Look, typing?: string): Message[] {
  const {assignment, attempt, isThinking, seat} = controller;
  const {stage, position, verdict, explanation, hint, complaint} = attempt;
  const bold = (text: string | undefined, tone?: Tone): Message => ({text, tone, bold: true});
  // A small window has no side panel, so the panel's main sentence goes under the board.
  const aside = (text?: string): Message => (look.compact ? {text} : {});

  if (stage === 'solved') return [bold(verdict, 'good'), aside(assignment.moral)];
  if (stage === 'wrong')
    return [bold(verdict, 'bad'), complaint ? bold(complaint, 'bad') : aside(explanation?.comment)];
  const side = [look.colours.counterNames?.[seat] ?? [], seatMark(seat, look).text].flat().join(' ');
  const goal = bold(`You are ${side}. Your move: ${assignment.exercise.goal(position)}.`);
  if (complaint) return [goal, bold(complaint, 'bad')];
  if (typing) return [goal, bold(typing, 'accent')];
  if (isThinking) return [goal, bold('Thinking…', 'muted')];
  return [goal, bold(hint ? `Hint: ${hint.move}, ${hint.reason}.` : verdict, 'good')];
}

/** Animates what followed the last move. The arrow keys can then step through the refutation of a wrong move. */
function useReplies({stage, position, played, turn}: ExerciseAttempt): {view: unknown; binding: Binding | false} {
  const last = Math.max(0, played.length - 1);
  const playhead = usePlayhead(turn, last, paceFor(last));
  const frame = useReading(playhead, () => Math.min(playhead.value, last));
  const [held, hold] = useState<{readonly turn: number; readonly frame: number}>();
  const canStep = stage === 'wrong' && last > 0;
  const shown = canStep && held?.turn === turn ? held.frame : frame;
  const step = (key: string): void => hold({turn, frame: placeAfterKey(key, shown, last)});
  const binding = canStep && {keys: ['left', 'right', 'home', 'end'], label: '←→', does: 'step', run: step};
  return {view: played[shown] ?? position, binding};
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

  const {question, keysFor} = useCommands(exerciseForm(controller));
  const replies = useReplies(attempt);
  const aim = useAim(game.controls(position), {
    suggestion: hint?.move,
    setUp: {id: '', legal: game.rules.legalMoves(position)},
    onMove: (move) => controller.play(move),
  });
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
    pressKey(aim.bindings, key);
  };
  const hasMoreToRead = look.compact && (!isAsking || text);
  const read = {keys: [KEYS.info], does: 'read', minor: !hasMoreToRead, run: () => setReading('asked')};
  const digits = stage === 'wrong' && {keys: isDigit, run: retryWith};
  const keys = keysFor();
  // A narrow footer keeps only the first keys, and a small window shows a lesson's text only on request.
  const bindings = isAsking
    ? [read, ...aim.bindings, ...keys, aim.strayKeys]
    : [...keys.slice(0, 1), read, replies.binding, ...keys.slice(1), digits];
  const asked: Message | undefined = question && {text: question.text, tone: 'accent', bold: true};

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
        cursor={isAsking ? {seat} : undefined}
        aim={aim.cursor}
        suggestion={hint?.move}
        isResumed={attempt.played.length === 0}
        marks={marks}
        side={
          <Panel title={heading} flexGrow={1}>
            <Paragraphs>{paragraphs}</Paragraphs>
          </Panel>
        }
        status={asked ? [asked] : statusLines(controller, look, aim.typing)}
      />
    </Page>
  );
}
