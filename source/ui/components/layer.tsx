import {Box} from 'ink';
import {createContext, type ReactNode, useCallback, useContext, useSyncExternalStore} from 'react';
import {yieldToInput} from '../../core/time/scheduling.ts';
import {Watched} from '../../core/watched.ts';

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

/** A value that is kept outside React, so that a `LivePicture` can follow it without a render. */
export class WatchedValue<Value> extends Watched {
  value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }

  set(value: Value): void {
    if (value === this.value) return;
    this.value = value;
    this.changed();
  }
}

const NEVER: Watched['subscribe'] = () => () => undefined;

/** Waits for its turn to call `listener`, once however many times it is called meanwhile. */
function queued(listener: () => void): () => void {
  let isQueued = false;
  return async () => {
    if (isQueued) return;
    isQueued = true;
    await yieldToInput();
    isQueued = false;
    listener();
  };
}

/**
 * Draws again whenever `watched` changes. A covered screen does not, and catches up when it is uncovered. Where a crowd
 * may be watching, screens are drawn `inTurn`, because drawing hundreds at once would hold up the players' keys.
 */
export function useWatched(watched: Watched | undefined, {inTurn = false} = {}): void {
  const followed = useHasFocus() ? watched : undefined;
  const subscribe = useCallback(
    (onChange: () => void) => (followed?.subscribe ?? NEVER)(inTurn ? queued(onChange) : onChange),
    [followed, inTurn],
  );
  useSyncExternalStore(subscribe, () => watched?.revision());
}

/** Renders again only when a change in `watched` changes what `read` gives. */
export const useReading = <Value,>(watched: Watched | undefined, read: () => Value): Value =>
  useSyncExternalStore(watched?.subscribe ?? NEVER, read);
