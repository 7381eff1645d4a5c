import {type ReactNode, useState} from 'react';
import {LONGEST_NAME, nameKey} from '../../core/players/players.ts';
import {graphemes, quote} from '../../core/text/text.ts';
import {Centred} from '../../ui/components/centred.tsx';
import {Panel} from '../../ui/components/panel.tsx';
import {ScrollTable, type TableColumn} from '../../ui/components/table.tsx';
import {Tabs} from '../../ui/components/tabs.tsx';
import {Accent, Line, Muted, Paragraphs, Spread} from '../../ui/components/text.tsx';
import {type Binding, typedBy} from '../../ui/hooks/use-keys.ts';
import type {ListState} from '../../ui/hooks/use-scroll.ts';
import {useLook} from '../../ui/look.tsx';
import {edit, fieldWith} from '../../ui/text/text-field.ts';

interface Props<Item> {
  readonly title: string;
  readonly list: ListState;
  readonly columns: readonly TableColumn<Item>[];
  /** Only those in view. */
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
  clear(): void;
}

/** Type-to-find. `onChange` lets the list go back to its top. */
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
  return {text, bindings: text === '' ? [typing] : [typing, erasing], clear: () => change('')};
}

/** The items whose names hold the search. Those that start with it come first. */
export function matching<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  search: string,
): readonly Item[] {
  if (search === '') return items;
  const foundAt = (item: Item): number => nameKey(nameOf(item)).indexOf(nameKey(search));
  return [...items.filter((item) => foundAt(item) === 0), ...items.filter((item) => foundAt(item) > 0)];
}

interface SearchProps {
  readonly labels: readonly string[];
  readonly open: number;
  readonly search: string;
}

/** The tabs with what is being searched for beside them, or in their place in a small window. */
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

export const nobodyMatches = (search: string): [string, string] => [
  `No name here has ${quote(search)} in it.`,
  'Backspace changes the search, and Esc clears it.',
];
