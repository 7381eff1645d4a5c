import {type ReactNode, useState} from 'react';
import {LONGEST_NAME, nameKey} from '../../core/players/players.ts';
import {graphemes, quote} from '../../core/text/text.ts';
import {Tabs} from '../../ui/components/tabs.tsx';
import {Accent, Line, Muted, Spread} from '../../ui/components/text.tsx';
import {type Binding, typedBy} from '../../ui/hooks/use-keys.ts';
import {useLook} from '../../ui/look.tsx';
import {edit, fieldWith} from '../../ui/text/text-field.ts';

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

interface Props {
  readonly labels: readonly string[];
  readonly open: number;
  readonly search: string;
}

/** The tabs with what is being searched for beside them, or in their place in a small window. */
export function TabsWithSearch({labels, open, search}: Props): ReactNode {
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
