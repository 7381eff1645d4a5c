import {capitalised} from '../../core/text/text.ts';
import {withNames} from '../../games/explanation.ts';
import type {ExerciseController} from '../../session/exercise/controller.ts';
import {seatMark} from '../../ui/components/seat-mark.tsx';
import type {Look} from '../../ui/look.tsx';
import type {Span} from '../../ui/text/spans.ts';

/** What fits above the narrowest panel. The goal is also said under the board. */
const LONGEST_TITLE = 23;

export interface Reading {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

/** What there is to read now: beside the board, or in a small window in its place. */
export function readingOf({assignment, attempt, isThinking}: ExerciseController): Reading {
  const {exercise, text, notes = [], moral, afterword} = assignment;
  const {stage, position, explanation: {comment} = {}} = attempt;
  const reading = (title: string, ...paragraphs: (string | undefined)[]): Reading => ({
    title,
    paragraphs: paragraphs.flatMap((paragraph) => (paragraph ? withNames(paragraph, assignment.names) : [])),
  });
  if (stage === 'asking') {
    const guide = exercise.guide?.(position);
    const goal = capitalised(exercise.goal(position));
    return reading(goal.length > LONGEST_TITLE ? 'Your move' : goal, ...(guide ? [guide] : [text, ...notes]));
  }
  if (stage === 'wrong') return reading('Why not', isThinking ? 'Working out why…' : comment);
  return reading(assignment.endTitle ?? 'Solved', moral ?? comment, afterword);
}

/** What to say under the board, the most important last. `typing` is about what has been typed that is not a move. */
export function statusOf(controller: ExerciseController, look: Look, typing?: string): (Span | undefined)[] {
  const {colours, compact} = look;
  const {assignment, attempt, isThinking, seat} = controller;
  const {stage, position, verdict, explanation, hint, complaint} = attempt;
  const span = (text: string | undefined, colour?: Span['colour']): Span | undefined =>
    text === undefined ? undefined : {text, colour, bold: true};
  const trouble = span(complaint, colours.bad);
  // A small window has no panel for these.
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
