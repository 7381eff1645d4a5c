import {useEffect, useState} from 'react';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {Watched} from '../../core/watched.ts';
import {useHasFocus} from '../components/layer.tsx';

/**
 * `useWatched` for something that a crowd may be watching. Their screens are drawn again one at a time, because
 * hundreds at once would hold up the keys of those who are playing.
 */
export function useWatchedInTurn(watched: Watched | undefined): void {
  const hasFocus = useHasFocus();
  const [, setRevision] = useState(watched?.revision());
  useEffect(() => {
    if (!watched || !hasFocus) return;
    // It may have changed since the screen was drawn.
    setRevision(watched.revision());
    let isQueued = false;
    return watched.subscribe(async () => {
      if (isQueued) return;
      isQueued = true;
      await yieldToInput();
      isQueued = false;
      setRevision(watched.revision());
    });
  }, [watched, hasFocus]);
}
