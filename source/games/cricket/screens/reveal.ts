import {useState} from 'react';
import {range, sum} from '../../../core/lists.ts';
import {useAnimation} from '../../../ui/hooks/use-animation.ts';
import {useLook} from '../../../ui/look.tsx';
import {lastDelivery} from '../delivery.ts';
import {runsFrom} from '../innings.ts';
import {inningsOf, type Series} from '../series.ts';
import {shoutFor} from '../wording.ts';
import {type Highlight, highlightsOf} from './highlights.tsx';

const FRAME_MS = 70;
/** Two beats of the fists. */
const COUNT_IN = 4;
const FLASHES = 6;

/** How far the picture has caught up with the last two picks. The game itself never waits for it. */
export interface Reveal {
  /** While the hands count in, this is still the game as it stood before. */
  readonly shown: Series;
  readonly beat: 'up' | 'down' | undefined;
  /** Runs that have yet to roll on to the score. */
  readonly unshown: number;
  /** On for every other frame while a four, a six or a wicket flashes. */
  readonly lit: boolean;
  /** The big moment that is being shown, and how far it has got. */
  readonly playing?: {readonly highlight: Highlight; readonly frame: number};
}

const picksShownIn = (view: Series): number =>
  sum(inningsOf(view).map(({balls}) => balls.length)) + view.calls.filter(({picks}) => picks).length;

export function useReveal(view: Series): Reveal {
  const step = picksShownIn(view);
  const [seen, setSeen] = useState({step, view, before: view});
  if (seen.view !== view) setSeen({step, view, before: seen.step === step ? seen.before : seen.view});

  const delivery = lastDelivery(view);
  const ball = delivery && !view.calls[delivery.innings.match]?.picks ? delivery.ball : undefined;
  const runs = ball ? runsFrom(ball) : 0;
  const flashes = ball && shoutFor(ball) ? FLASHES : 0;
  const highlights = ball && delivery ? highlightsOf(view, delivery) : [];
  const highlightFrames = highlights.flatMap((highlight) =>
    range(0, highlight.frames - 1).map((frame) => ({highlight, frame})),
  );
  // A small window has digits for hands, and nothing to count in.
  const countIn = useLook().compact ? 0 : COUNT_IN;
  const frame = useAnimation(step, countIn + Math.max(runs - 1, flashes, highlightFrames.length), FRAME_MS) - countIn;
  if (frame < 0) return {shown: seen.before, beat: frame % 2 === 0 ? 'up' : 'down', unshown: 0, lit: false};
  return {
    shown: view,
    beat: undefined,
    unshown: Math.max(0, runs - 1 - frame),
    lit: frame < flashes && frame % 2 === 1,
    playing: highlightFrames[frame],
  };
}
