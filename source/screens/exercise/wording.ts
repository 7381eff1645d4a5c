import {capitalised} from '../../core/text.ts';
import type {ExerciseController} from '../../session/exercise/controller.ts';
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
    paragraphs: paragraphs.filter((paragraph) => paragraph !== undefined),
  });
  if (stage === 'asking') {
    const goal = capitalised(exercise.goal(position));
    return reading(goal.length > LONGEST_TITLE ? 'Your move' : goal, text, ...notes);
  }
  if (stage === 'wrong') return reading('Why not', isThinking ? 'Working out why…' : comment);
  return reading('Solved', moral ?? comment, afterword);
}

/** What to say under the board, the most important last. `typed` is what has been typed that is not a move. */
export function statusOf(
  controller: ExerciseController,
  {colours, compact}: Look,
  typed?: string,
): (Span | undefined)[] {
  const {assignment, attempt, isThinking} = controller;
  const {stage, position, verdict, explanation, hint, complaint} = attempt;
  const span = (text: string | undefined, colour?: Span['colour']): Span | undefined =>
    text === undefined ? undefined : {text, colour, bold: true};
  const trouble = span(complaint, colours.bad);
  // A small window has no panel for these.
  const aside = (text?: string): Span | undefined => (compact && text ? {text} : undefined);

  if (stage === 'wrong') return [span(verdict, colours.bad), trouble ?? aside(explanation?.comment)];
  if (stage === 'solved') return [span(verdict, colours.good), aside(assignment.moral)];
  return [
    span(`Your move: ${assignment.exercise.goal(position)}.`),
    trouble ??
      span(typed && `Typed: ${typed}_`, colours.accent) ??
      span(isThinking ? 'Thinking…' : undefined, colours.muted) ??
      span(hint ? `Hint: ${hint.move}, ${hint.reason}.` : verdict, colours.good),
  ];
}
