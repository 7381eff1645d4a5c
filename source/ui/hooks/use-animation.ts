import {useContext, useEffect, useState} from 'react';
import {DisplayContext} from '../../terminal/display.ts';
import {useLook} from '../look.tsx';

/**
 * Counts from 0 to `lastFrame` each time `step` goes up by one, then rests with no timer running.
 * Anything else (a first drawing, an undo, a jump, a busy line) goes straight to the last frame.
 * Only the picture lags behind: the game has already moved on, so an animation cannot swallow a key.
 */
export function useAnimation(step: number, lastFrame: number, frameMs: number): number {
  const {animated} = useLook();
  const {isBusy} = useContext(DisplayContext);
  const [shown, setShown] = useState({step, frame: Number.POSITIVE_INFINITY});
  let {frame} = shown;
  if (shown.step !== step) {
    frame = animated && step === shown.step + 1 && !isBusy() ? 0 : Number.POSITIVE_INFINITY;
    setShown({step, frame});
  }

  useEffect(() => {
    if (frame >= lastFrame) return;
    const timer = setTimeout(() => setShown({step, frame: isBusy() ? lastFrame : frame + 1}), frameMs);
    return () => clearTimeout(timer);
  }, [step, frame, lastFrame, frameMs, isBusy]);

  return Math.min(frame, lastFrame);
}
