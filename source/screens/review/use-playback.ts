import {useEffect, useState} from 'react';
import {clock} from '../../core/time/clock.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import {LEAP, placeAfterKey} from '../../ui/components/scroll.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';

/** How long to show each of a line's moves. A long line goes faster, since most of its moves only fill the board. */
export const paceFor = (moves: number): number => (moves > 12 ? 450 : 700);

/** A place among the steps from 0 to `last`, which the arrow keys move and Space leaves to advance by itself. */
export function usePlayback(last: number, stepMs: number) {
  const [{index, isStarted}, setPlace] = useState({index: 0, isStarted: false});
  const isPlaying = useHasFocus() && isStarted && index < last;

  useEffect(() => {
    if (isPlaying) return clock.after(stepMs, () => setPlace({index: index + 1, isStarted: true}));
  }, [isPlaying, index, stepMs]);

  const step = (key: string): void => setPlace({index: placeAfterKey(key, index, last), isStarted: false});
  const toggle = (): void => setPlace({index: index < last ? index : 0, isStarted: !isPlaying});
  const resume = index < last ? 'play' : 'again';
  const bindings: Binding[] = [
    {keys: ['left', 'right'], does: 'step', run: step},
    {keys: ['space'], does: isPlaying ? 'pause' : resume, run: toggle},
    {keys: ['home', 'end'], does: 'first, last', minor: true, run: step},
    {keys: ['pageup', 'pagedown'], label: 'PgUp PgDn', does: `${LEAP} at a time`, minor: true, run: step},
  ];
  return {index, bindings, playFrom: (first: number) => setPlace({index: first, isStarted: true})};
}
