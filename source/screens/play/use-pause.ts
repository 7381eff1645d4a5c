import {useRef} from 'react';
import {clock} from '../../core/time/clock.ts';
import type {Pause} from '../../games/game.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';

/** An Enter this soon after a number belongs to the number, and must not sweep away what the number led to. */
const ONE_ACTION_MS = 700;

/** The keys that go on from a pause. `noteMove` must hear of each move that is made. */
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
