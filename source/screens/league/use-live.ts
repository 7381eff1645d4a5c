import {type DependencyList, useEffect, useMemo, useState} from 'react';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {League} from '../../league/league.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';

/** `useMemo` for something read from the league: it is read again whenever a result or a name changes. */
export function useLive<Value>(league: League, read: () => Value, dependencies: DependencyList): Value {
  const hasFocus = useHasFocus();
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    // One screen at a time, so that a crowd of readers cannot hold up the players.
    if (hasFocus) return league.watch(() => void yieldToInput().then(() => setChanges((count) => count + 1)));
  }, [league, hasFocus]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller's list says what `read` depends on
  return useMemo(read, [league, changes, hasFocus, ...dependencies]);
}
