import {useRef, useState} from 'react';
import {clock} from '../../core/time/clock.ts';
import type {Pause} from '../../games/game.ts';
import type {GameView} from '../../session/game/view.ts';
import {type Binding, isDigit} from '../../ui/hooks/use-keys.ts';

/** Players often press Enter after a number. An Enter this soon after a move does not dismiss the move's pause. */
const ONE_ACTION_MS = 700;

/** The keys that dismiss a pause. The caller calls `noteMove` for each move that the player makes. */
export function usePause(pause: Pause | undefined, resume: () => void): {bindings?: Binding[]; noteMove(): void} {
  const movedAt = useRef(Number.NEGATIVE_INFINITY);
  const enter = (): void => {
    if (clock.now() - movedAt.current >= ONE_ACTION_MS) resume();
    movedAt.current = Number.NEGATIVE_INFINITY;
  };
  return {
    bindings: pause && [
      {keys: ['space'], label: 'Space', does: 'go on', run: resume},
      {keys: ['enter'], run: enter},
    ],
    noteMove() {
      movedAt.current = clock.now();
    },
  };
}

const LONGEST_ANSWER = 5;

/** What has been typed for a move's quiz, and the keys that type it. Undefined while there is no quiz. */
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
