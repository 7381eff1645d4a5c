import {useState} from 'react';
import {clamp} from '../../core/lists.ts';
import type {ExerciseAttempt} from '../../session/exercise/controller.ts';
import {useAnimation} from '../../ui/hooks/use-animation.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';

const STEP_MS = 650;
/** For a line with many moves, most of which only fill the board. */
const HURRIED_MS = 400;
const LONG_LINE = 12;

interface Playback {
  readonly view: unknown;
  /** For stepping through a refutation by hand. */
  readonly bindings: readonly Binding[];
}

/** Shows what followed the last move, a position at a time. */
export function usePlayback({stage, position, played, turn}: ExerciseAttempt): Playback {
  const last = Math.max(0, played.length - 1);
  const frame = useAnimation(turn, last, last > LONG_LINE ? HURRIED_MS : STEP_MS);
  const [held, hold] = useState<{readonly turn: number; readonly frame: number}>();
  const canStep = stage === 'wrong' && last > 0;
  const shown = canStep && held?.turn === turn ? held.frame : frame;
  const step = (key: string): void =>
    hold({turn, frame: clamp({left: shown - 1, right: shown + 1, home: 0}[key] ?? last, 0, last)});
  return {
    view: played[shown] ?? position,
    bindings: canStep ? [{keys: ['left', 'right', 'home', 'end'], label: '←→', does: 'step', run: step}] : [],
  };
}
