import {useState} from 'react';
import type {GameView} from '../../session/game/view.ts';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';

const LONGEST_ANSWER = 5;

/** What has been typed for a move's quiz, and the keys that type it. Nothing while none is being asked. */
export function useQuiz(
  quiz: GameView['quiz'],
  answer: (typed: string) => void,
): {typed: string; bindings: Binding[]} | undefined {
  const [typed, setTyped] = useState('');
  if (!quiz && typed !== '') setTyped('');
  const check = (): void => {
    setTyped('');
    if (typed !== '') answer(typed);
  };
  return (
    quiz && {
      typed,
      bindings: [
        {keys: isDigit, label: '0-9', does: 'total', run: (key) => setTyped((typed + key).slice(0, LONGEST_ANSWER))},
        {keys: ['backspace'], run: () => setTyped(typed.slice(0, -1))},
        {keys: ['enter'], label: 'Enter', does: 'check', run: check},
      ],
    }
  );
}
