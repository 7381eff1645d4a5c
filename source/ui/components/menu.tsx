import {Text} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactNode, useState} from 'react';
import {padStart} from '../../core/text.ts';
import {type Binding, isDigit} from '../hooks/use-keys.ts';
import {useColours} from '../look.tsx';
import {useHasFocus} from './layer.tsx';

export interface MenuItem {
  /** Also identifies the item, so the highlight stays with it when others come and go. */
  readonly label: string;
  /** A setting's present value, written after the label. */
  readonly value?: string;
  /** Shown while it is highlighted. */
  readonly about?: readonly string[];
  choose(): void;
}

export interface MenuState {
  readonly items: readonly MenuItem[];
  readonly index: number;
  /** Goes up when a number moves the highlight. */
  readonly jumps: number;
  readonly bindings: readonly Binding[];
  highlight(index: number): void;
}

/** A number only highlights, and Enter chooses, so "2, Enter" is one action and never lands on the next screen. */
export function useMenu(items: readonly MenuItem[], start = 0): MenuState {
  const [{label, typed, jumps}, setPlace] = useState({label: items[start]?.label, typed: '', jumps: 0});
  const index = Math.max(
    0,
    items.findIndex((item) => item.label === label),
  );

  const jump = (digit: string): void => {
    const number = [typed + digit, digit].find((each) => items[Number(each) - 1]);
    if (number) setPlace({label: items[Number(number) - 1]?.label, typed: number, jumps: jumps + 1});
  };
  const choose = (): void => {
    setPlace({label, typed: '', jumps});
    items[index]?.choose();
  };
  return {
    items,
    index,
    jumps,
    highlight: (next) => setPlace({label: items[next]?.label, typed: '', jumps}),
    bindings: [
      {keys: isDigit, label: `↑↓ 1-${items.length}`, does: 'move', run: jump},
      {keys: ['enter'], label: 'Enter', does: 'choose', run: choose},
    ],
  };
}

function Pointer({isSelected}: {isSelected?: boolean}): ReactNode {
  return <Text color={useColours().accent}>{isSelected ? '▸ ' : '  '}</Text>;
}

function Label({isSelected, label}: {isSelected?: boolean; label: string}): ReactNode {
  const {accent} = useColours();
  return (
    <Text color={isSelected ? accent : undefined} bold={isSelected} wrap="truncate">
      {label}
    </Text>
  );
}

export function Menu({items, index, jumps, highlight}: MenuState): ReactNode {
  const digits = String(items.length).length;
  const entries = items.map(({label, value = ''}, place) => ({
    label: `${padStart(String(place + 1), digits)} ${label}${value}`,
    value: place,
  }));
  return (
    <SelectInput
      // Its highlight can only be set from outside by starting it afresh.
      key={`${jumps} ${items.length}`}
      items={entries}
      initialIndex={index}
      isFocused={useHasFocus()}
      indicatorComponent={Pointer}
      itemComponent={Label}
      onHighlight={({value}) => highlight(value)}
    />
  );
}
