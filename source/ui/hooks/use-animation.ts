import {useEffect, useLayoutEffect, useMemo, useRef} from 'react';
import {useDisplay} from '../../terminal/display.ts';
import {WatchedValue} from '../components/layer.tsx';
import {useLook} from '../look.tsx';

/**
 * Counts from 0 to `lastFrame` each time `step` goes up by one, then rests with no timer running.
 * Anything else (a first drawing, an undo, a jump, a busy line) goes straight to the last frame.
 * Only the picture lags behind: the game has already moved on, so an animation cannot swallow a key.
 * The component is not rendered for each frame: give the playhead to a `LivePicture`. Its value is the frame, which is
 * infinite if the animation was skipped.
 */
export function usePlayhead(step: number, lastFrame: number, frameMs: number): WatchedValue<number> {
  const {animated} = useLook();
  const {isBusy} = useDisplay();
  const shownStep = useRef(step);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new step starts an animation
  const playhead = useMemo(
    () => new WatchedValue(animated && step === shownStep.current + 1 && !isBusy() ? 0 : Number.POSITIVE_INFINITY),
    [step],
  );
  useLayoutEffect(() => {
    shownStep.current = step;
  }, [step]);
  useEffect(() => {
    if (playhead.value >= lastFrame) return;
    const timer = setTimeout(() => {
      playhead.set(isBusy() ? lastFrame : playhead.value + 1);
      if (playhead.value < lastFrame) timer.refresh();
    }, frameMs);
    return () => clearTimeout(timer);
  }, [playhead, lastFrame, frameMs, isBusy]);
  return playhead;
}
