import {useState} from 'react';
import {sum} from '../../../core/lists.ts';
import type {Watched} from '../../../core/watched.ts';
import {useReading} from '../../../ui/components/layer.tsx';
import {usePlayhead} from '../../../ui/hooks/use-animation.ts';
import {useLook} from '../../../ui/look.tsx';
import {inningsOf, type Series} from '../series.ts';

const FRAME_MS = 70;
/** The count-in: both fists go up and down twice before the picks are shown. */
const COUNT_IN_FRAMES = 4;

export interface Reveal {
  /** The state to draw. While the fists bob, this is the game as it stood before the picks. */
  readonly shown: Series;
  readonly isCountingIn: boolean;
  /** For a `LivePicture` to follow. React renders only when the count-in ends. */
  readonly playhead: Watched;
  /** The frames since the picks were shown. Negative during the count-in. */
  frame(): number;
}

/** `frames` is how long the animation goes on after the count-in. */
export function useReveal(view: Series, frames = 0): Reveal {
  const step = sum(inningsOf(view).map(({balls}) => balls.length)) + view.calls.filter(({picks}) => picks).length;
  const [seen, setSeen] = useState({step, view, before: view});
  if (seen.view !== view) setSeen({step, view, before: seen.step === step ? seen.before : seen.view});

  // A small window shows digits in place of hands, so it has no count-in.
  const countIn = useLook().compact ? 0 : COUNT_IN_FRAMES;
  const playhead = usePlayhead(step, countIn + frames, FRAME_MS);
  const frame = (): number => playhead.value - countIn;
  const isCountingIn = useReading(playhead, () => frame() < 0);
  return {shown: isCountingIn ? seen.before : view, isCountingIn, playhead, frame};
}
