import {type ComponentProps, type ReactNode, useState} from 'react';
import {LONGEST_NAME, nameKey} from '../../core/players/players.ts';
import {graphemes, quote} from '../../core/text/text.ts';
import type {Season} from '../../league/league.ts';
import {ALL_TIME} from '../../league/standings/seasons.ts';
import {Centred, Panel} from '../../ui/components/panel.tsx';
import {ScrollTable, type ScrollTableProps} from '../../ui/components/table.tsx';
import {Tabs} from '../../ui/components/tabs.tsx';
import {Accent, Line, Muted, Paragraphs, Spread} from '../../ui/components/text.tsx';
import {type Binding, typedBy} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {edit, fieldWith} from '../../ui/text/text-field.ts';
import {useLive} from '../app-context.ts';

export interface LeagueProps {
  /** The game whose tab is open at first. Without a game, the tab for all games together is. */
  readonly game?: string;
  onBack(): void;
}

interface Props<Item> extends ScrollTableProps<Item> {
  readonly title: string;
  readonly search: string;
  /** A headline and a sentence, shown in place of an empty table. */
  readonly empty?: readonly [string, string];
}

const SEARCH_ADVICE = 'Backspace changes the search, and Esc clears it.';

export function List<Item>({title, search, empty, ...table}: Props<Item>): ReactNode {
  const {compact} = useLook();
  const notice = search ? ([`No name here has ${quote(search)} in it.`, SEARCH_ADVICE] as const) : empty;
  return (
    <Panel title={title} bare={compact} flexGrow={1}>
      {notice && table.list.length === 0 ? (
        <Centred width={compact ? '100%' : 50} gap={1}>
          <Paragraphs centred bold>
            {notice[0]}
          </Paragraphs>
          <Paragraphs centred tone="muted">
            {notice[1]}
          </Paragraphs>
        </Centred>
      ) : (
        <ScrollTable {...table} />
      )}
    </Panel>
  );
}

/** Lets a player type part of a name. `escape` is the props that make a page's Esc clear that before it goes back. */
export function useSearch(onBack: () => void) {
  const [text, setText] = useState('');
  const type = (key: string): void => {
    const next = (text + typedBy(key)).trimStart();
    if (graphemes(next).length <= LONGEST_NAME) setText(next);
  };
  const bindings: Binding[] = [
    {keys: (key) => key !== '?' && typedBy(key) !== undefined, label: 'a-z', does: 'find', run: type},
    {keys: ['backspace', 'ctrl+u', 'ctrl+w'], run: (key) => setText(edit(fieldWith(text), key)?.before ?? text)},
  ];
  return {text, bindings, escape: text === '' ? {onBack} : {onBack: () => setText(''), back: 'clear'}};
}

/** The items whose names contain the search text. Names that start with the text come first. */
export function matching<Item>(items: readonly Item[], nameOf: (item: Item) => string, text: string): readonly Item[] {
  if (text === '') return items;
  const foundAt = (item: Item): number => nameKey(nameOf(item)).indexOf(nameKey(text));
  return [...items.filter((item) => foundAt(item) === 0), ...items.filter((item) => foundAt(item) > 0)];
}

/** The tabs, with the search text beside them. In a small window the search text replaces the tabs. */
export function TabsWithSearch({search, ...tabs}: ComponentProps<typeof Tabs> & {search: string}): ReactNode {
  const {compact} = useLook();
  const field = search && (
    <Line>
      <Muted>Find </Muted>
      <Accent bold>{search}</Accent>▏
    </Line>
  );
  if (field && compact) return field;
  return (
    <Spread right={field}>
      <Tabs {...tabs} />
    </Spread>
  );
}

export const SEASON_HELP =
  'Once the host has started a season, [ and ] go to earlier and later ones, and to all of them together.';

/** The season on show and the keys that change it, or neither in a league without seasons. */
export function useSeason(opensOn: 'current' | 'all'): [season?: Season, keys?: Binding] {
  const seasons = useLive((league) => league.standings.seasons(), []);
  const [picked, setPicked] = useState(opensOn === 'all' ? ALL_TIME.name : undefined);
  if (seasons.length === 0) return [];
  const choices = [...seasons, ALL_TIME];
  const at = picked === undefined ? seasons.length - 1 : choices.findIndex(({name}) => name === picked);
  const run = (key: string): void => setPicked(choices.at((at + (key === '[' ? -1 : 1)) % choices.length)?.name);
  return [choices[at], {keys: ['[', ']'], does: 'season', run}];
}
