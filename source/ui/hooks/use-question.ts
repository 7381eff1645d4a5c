import {useState} from 'react';
import type {Binding} from './use-keys.ts';

/** Asked before something that cannot be taken back. */
export interface Question {
  readonly text: string;
  /** Keys besides `y` that mean yes. */
  readonly alsoYes?: readonly string[];
  onYes(): void;
}

export const wordingOf = ({text}: Question): string => `${text} (y/n)`;

export const answerBindings = ({alsoYes = []}: Question, answer: (yes: boolean) => void): Binding[] => [
  {keys: ['y', ...alsoYes], label: 'y', does: 'yes', run: () => answer(true)},
  {keys: ['n', 'escape'], label: 'n', does: 'no', run: () => answer(false)},
];

/** A question's words and keys while it is open, and the function that asks one. */
export function useQuestion(): [{text: string; bindings: Binding[]} | undefined, (question: Question) => void] {
  const [question, ask] = useState<Question>();
  const answer = (yes: boolean): void => {
    ask(undefined);
    if (yes) question?.onYes();
  };
  return [question && {text: wordingOf(question), bindings: answerBindings(question, answer)}, ask];
}
