import SelectInput from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import {padEnd, padStart, widthOf} from '../../core/text/text.ts';
import {type Binding, isDigit} from '../hooks/use-keys.ts';
import {useHasFocus} from './layer.tsx';
import {ListItem, topFor} from './scroll.tsx';
import {Line, Muted} from './text.tsx';

interface MenuItem {
  /** Keeps the highlight with the item when others come and go. It defaults to the label. */
  readonly id?: string;
  readonly label: string;
  /** A heading, written beside the first item of the group. */
  readonly group?: string;
  /** The item is not always there. So that no number changes, the first such item is 0 and the rest have none. */
  readonly isPassing?: boolean;
  choose(): void;
}

type MenuProps = ReturnType<typeof useMenu> & {readonly height?: number};

const idOf = (item: MenuItem | undefined): string | undefined => item?.id ?? item?.label;

function numbersOf(items: readonly MenuItem[]): string[] {
  const lasting = items.filter(({isPassing}) => !isPassing);
  const firstPassing = items.find(({isPassing}) => isPassing);
  return items.map((item) => (item.isPassing && item !== firstPassing ? '' : String(lasting.indexOf(item) + 1)));
}

/** A `start` for the item that is numbered 0, or for the first if there is none. */
export const FIRST_ITEM = -1;

/** A number only highlights and Enter chooses, so that the Enter of "2, Enter" never lands on the next screen. */
export function useMenu(items: readonly MenuItem[], start = 0) {
  // `jumps` counts how many times a number key has moved the highlight.
  const [{id, typed, jumps}, setPlace] = useState<{id?: string; typed: string; jumps: number}>({typed: '', jumps: 0});
  const numbers = numbersOf(items);
  const found = items.findIndex((item) => idOf(item) === id);
  const index = Math.max(0, found < 0 ? numbers.indexOf(String(start + 1)) : found);

  const jump = (digit: string): void => {
    const number = [typed + digit, digit].find((each) => numbers.includes(each));
    if (number) setPlace({id: idOf(items[numbers.indexOf(number)]), typed: number, jumps: jumps + 1});
  };
  const highlight = (next: number): void => setPlace({id: idOf(items[next]), typed: '', jumps});
  const choose = (): void => {
    highlight(index);
    items[index]?.choose();
  };
  const bindings: Binding[] = [
    {keys: isDigit, label: `↑↓ 1-${numbers.at(-1)}`, does: 'move', run: jump},
    {keys: ['enter'], does: 'choose', run: choose},
  ];
  return {items, numbers, index, jumps, highlight, bindings};
}

const NoIndicator = (): ReactNode => null;

/** SelectInput passes on an entry's fields. `margin` is the group heading at the left, and is absent out of view. */
function Item({isSelected = false, label, margin}: {isSelected?: boolean; label: string; margin?: string}): ReactNode {
  if (margin === undefined) return null;
  return (
    <Line>
      <Muted>{margin}</Muted>
      <ListItem isSelected={isSelected}>{label}</ListItem>
    </Line>
  );
}

/** A numbered menu, which scrolls if `height` is too small for every item. */
export function Menu({items, numbers, index, jumps, highlight, height = items.length}: MenuProps): ReactNode {
  const digits = Math.max(...numbers.map(({length}) => length));
  const groupColumns = Math.max(...items.map(({group}) => (group ? widthOf(group) + 1 : 0)));
  const top = topFor(index, items.length, height);
  const entries = items.map(({label, group = ''}, place) => {
    const heading = place > top && group === items[place - 1]?.group ? '' : group;
    const margin = place >= top && place < top + height ? padEnd(heading, groupColumns) : undefined;
    return {label: `${padStart(numbers[place] ?? '', digits)} ${label}`, value: place, margin};
  });
  return (
    <SelectInput
      // SelectInput's highlight can only be set from outside by mounting it again.
      key={`${jumps} ${items.length}`}
      items={entries}
      initialIndex={index}
      isFocused={useHasFocus()}
      indicatorComponent={NoIndicator}
      itemComponent={Item}
      onHighlight={({value}) => highlight(value)}
    />
  );
}
