import {type ReactNode, useState} from 'react';
import {LONGEST_NAME, nameKey} from '../../core/players/players.ts';
import {graphemes, quote} from '../../core/text/text.ts';
import type {FinishedGame, League} from '../../league/league.ts';
import {Centred} from '../../ui/components/centred.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import type {ListState} from '../../ui/components/scroll.tsx';
import {ScrollTable, type TableColumn} from '../../ui/components/table.tsx';
import {Tabs} from '../../ui/components/tabs.tsx';
import {Accent, Line, Muted, Paragraphs, Spread} from '../../ui/components/text.tsx';
import {type Binding, typedBy} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {edit, fieldWith} from '../../ui/text/text-field.ts';

export interface LeagueProps {
  readonly league: League;
  /** The game whose tab is open at first. Without a game, the tab for all games together is. */
  readonly game?: string;
  onBack(): void;
  onOpenGame(game: FinishedGame): void;
}

interface Props<Item> {
  readonly title: string;
  readonly list: ListState;
  readonly columns: readonly TableColumn<Item>[];
  /** Only the items that are in view. */
  readonly items: readonly Item[];
  /** A headline and a sentence, shown in place of the table. */
  readonly empty?: readonly [string, string];
}

export function List<Item>({title, empty, ...table}: Props<Item>): ReactNode {
  const {compact, colours} = useLook();
  return (
    <Panel title={title} bare={compact} flexGrow={1}>
      {empty ? (
        <Centred width={compact ? '100%' : 50} gap={1}>
          <Paragraphs centred bold>
            {empty[0]}
          </Paragraphs>
          <Paragraphs centred color={colours.muted}>
            {empty[1]}
          </Paragraphs>
        </Centred>
      ) : (
        <ScrollTable {...table} />
      )}
    </Panel>
  );
}

interface Search {
  readonly text: string;
  readonly bindings: readonly Binding[];
  /** What to show in place of a list that the search has emptied. */
  readonly noMatch?: readonly [string, string];
  /** The props that make a page's Esc clear the search before it goes back. */
  escape(onBack: () => void): {onBack(): void; back: string};
}

/** Lets a player type part of a name to search a list. `onChange` should move the list back to its top. */
export function useSearch(onChange: () => void): Search {
  const [text, setText] = useState('');
  const change = (next: string): void => {
    setText(next);
    onChange();
  };
  const typing: Binding = {
    keys: (key) => key !== '?' && typedBy(key) !== undefined,
    label: 'a-z',
    does: 'find',
    run(key) {
      const next = (text + typedBy(key)).trimStart();
      if (next !== text && graphemes(next).length <= LONGEST_NAME) change(next);
    },
  };
  const erasing: Binding = {
    keys: ['backspace', 'ctrl+u', 'ctrl+w'],
    run: (key) => change(edit(fieldWith(text), key)?.before ?? text),
  };
  if (text === '') return {text, bindings: [typing], escape: (onBack) => ({onBack, back: 'back'})};
  const noMatch = [
    `No name here has ${quote(text)} in it.`,
    'Backspace changes the search, and Esc clears it.',
  ] as const;
  return {text, bindings: [typing, erasing], noMatch, escape: () => ({onBack: () => change(''), back: 'clear'})};
}

/** The items whose names contain the search text. Names that start with the text come first. */
export function matching<Item>(items: readonly Item[], nameOf: (item: Item) => string, text: string): readonly Item[] {
  if (text === '') return items;
  const foundAt = (item: Item): number => nameKey(nameOf(item)).indexOf(nameKey(text));
  return [...items.filter((item) => foundAt(item) === 0), ...items.filter((item) => foundAt(item) > 0)];
}

interface SearchProps {
  readonly labels: readonly string[];
  readonly open: number;
  readonly search: string;
}

/** The tabs, with the search text beside them. In a small window the search text replaces the tabs. */
export function TabsWithSearch({labels, open, search}: SearchProps): ReactNode {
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
      <Tabs labels={labels} open={open} />
    </Spread>
  );
}
