import {Box} from 'ink';
import {createContext, type ReactNode, useCallback, useContext, useEffect, useState, useSyncExternalStore} from 'react';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {Watched} from '../../core/watched.ts';

const FocusContext = createContext(true);

/** False while something covers this part of the screen. */
export const useHasFocus = (): boolean => useContext(FocusContext);

/** While covered, its children keep their state but are not drawn and get no keys. */
export function Layer({covered, children}: {covered: boolean; children: ReactNode}): ReactNode {
  const hasFocus = useHasFocus() && !covered;
  return (
    <Box display={covered ? 'none' : 'flex'} flexDirection="column" flexShrink={0}>
      <FocusContext value={hasFocus}>{children}</FocusContext>
    </Box>
  );
}

/** Draws again whenever `watched` changes. A covered screen does not, and catches up when it is uncovered. */
export function useWatched(watched: Watched | undefined): void {
  const hasFocus = useHasFocus();
  const subscribe = useCallback(
    (onChange: () => void) => (watched && hasFocus ? watched.subscribe(onChange) : () => undefined),
    [watched, hasFocus],
  );
  useSyncExternalStore(subscribe, () => watched?.revision());
}

const NEVER = (): (() => void) => () => undefined;

/** Renders again only when a change in `watched` changes what `read` gives. */
export const useReading = <Value,>(watched: Watched | undefined, read: () => Value): Value =>
  useSyncExternalStore(watched?.subscribe ?? NEVER, read);

/**
 * Like `useWatched`, for something that a crowd may be watching. The watchers' screens are drawn again one at a time,
 * because drawing hundreds at once would hold up the players' keys.
 */
export function useWatchedInTurn(watched: Watched | undefined): void {
  const hasFocus = useHasFocus();
  const [, setRevision] = useState(watched?.revision());
  useEffect(() => {
    if (!watched || !hasFocus) return;
    // `watched` may have changed since the screen was drawn.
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
