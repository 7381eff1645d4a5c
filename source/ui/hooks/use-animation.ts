import {useContext, useEffect, useLayoutEffect, useMemo, useRef} from 'react';
import {Watched} from '../../core/watched.ts';
import {DisplayContext} from '../../terminal/display.ts';
import {useReading} from '../components/layer.tsx';
import {useLook} from '../look.tsx';

/** How far an animation has got. */
class Playhead extends Watched {
  /** Infinite if the animation was skipped. */
  frame: number;

  constructor(frame: number) {
    super();
    this.frame = frame;
  }

  /** Returns the function that stops the animation. */
  playTo(lastFrame: number, frameMs: number, isBusy: () => boolean): () => void {
    let timer: NodeJS.Timeout | undefined;
    const wait = (): void => {
      if (this.frame >= lastFrame) return;
      timer = setTimeout(() => {
        this.frame = isBusy() ? lastFrame : this.frame + 1;
        wait();
        this.changed();
      }, frameMs);
    };
    wait();
    return () => clearTimeout(timer);
  }
}

/**
 * Counts from 0 to `lastFrame` each time `step` goes up by one, then rests with no timer running.
 * Anything else (a first drawing, an undo, a jump, a busy line) goes straight to the last frame.
 * Only the picture lags behind: the game has already moved on, so an animation cannot swallow a key.
 * The component is not rendered for each frame: give the playhead to a `LivePicture`.
 */
export function usePlayhead(step: number, lastFrame: number, frameMs: number): Playhead {
  const {animated} = useLook();
  const {isBusy} = useContext(DisplayContext);
  const shownStep = useRef(step);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new step starts an animation
  const playhead = useMemo(
    () => new Playhead(animated && step === shownStep.current + 1 && !isBusy() ? 0 : Number.POSITIVE_INFINITY),
    [step],
  );
  useLayoutEffect(() => {
    shownStep.current = step;
  }, [step]);
  useEffect(() => playhead.playTo(lastFrame, frameMs, isBusy), [playhead, lastFrame, frameMs, isBusy]);
  return playhead;
}

/** Like `usePlayhead`, but returns the frame number and renders the component for every frame. */
export function useAnimation(step: number, lastFrame: number, frameMs: number): number {
  const playhead = usePlayhead(step, lastFrame, frameMs);
  return useReading(playhead, () => Math.min(playhead.frame, lastFrame));
}
