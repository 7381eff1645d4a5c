import {useState} from 'react';
import type {League, Season} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import type {Binding} from '../../ui/hooks/use-keys.ts';
import {useLive} from './use-live.ts';

export const SEASON_HELP =
  'Once the host has started a season, [ and ] go to earlier and later ones, and to all of them together.';

/** The season on show, which is undefined in a league that has none. `onChange` lets a list go back to its top. */
export function useSeason(
  league: League,
  opensOn: 'current' | 'all',
  onChange: () => void,
): {season?: Season; bindings: readonly Binding[]} {
  const seasons = useLive(league, () => league.seasons(), []);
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
