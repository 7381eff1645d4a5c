import {type DependencyList, useEffect, useMemo, useState} from 'react';
import {yieldToInput} from '../../core/time/scheduling.ts';
import type {League, Season} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {useHasFocus} from '../../ui/components/layer.tsx';
import type {Binding} from '../../ui/hooks/use-keys.ts';

/** `useMemo` for something read from the league: `read` runs again whenever a result or a name changes. */
export function useLive<Value>(league: League, read: () => Value, dependencies: DependencyList): Value {
  const hasFocus = useHasFocus();
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    // Each screen redraws in its own turn of the event loop, so that many open tables cannot delay players' keys.
    if (hasFocus) return league.standings.watch(() => void yieldToInput().then(() => setChanges((count) => count + 1)));
  }, [league, hasFocus]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the caller's list says what `read` depends on
  return useMemo(read, [league, changes, hasFocus, ...dependencies]);
}

export const SEASON_HELP =
  'Once the host has started a season, [ and ] go to earlier and later ones, and to all of them together.';

/** The season on show, or undefined in a league without seasons. `onChange` should move the list to its top. */
export function useSeason(
  league: League,
  opensOn: 'current' | 'all',
  onChange: () => void,
): {season?: Season; bindings: readonly Binding[]} {
  const seasons = useLive(league, () => league.standings.seasons(), []);
  const [picked, setPicked] = useState(opensOn === 'all' ? ALL_TIME.name : undefined);
  if (seasons.length === 0) return {bindings: []};
  const choices = [...seasons, ALL_TIME];
  const at = picked === undefined ? seasons.length - 1 : choices.findIndex(({name}) => name === picked);
  const run = (key: string): void => {
    setPicked(choices.at((at + (key === '[' ? -1 : 1)) % choices.length)?.name);
    onChange();
  };
  return {season: choices[at], bindings: [{keys: ['[', ']'], label: '[ ]', does: 'season', run}]};
}
