import {Box, type DOMElement} from 'ink';
import {Fragment, type ReactNode, type Ref, useState} from 'react';
import {clamp} from '../../core/lists.ts';
import {useSize} from '../../terminal/ink/use-size.ts';
import type {Binding} from '../hooks/use-keys.ts';
import {Accent, Line} from './text.tsx';

const MOVING_KEYS = ['up', 'down', 'pageup', 'pagedown', 'home', 'end'];

function distance(key: string, page: number): number {
  const far = Number.MAX_SAFE_INTEGER;
  return {up: -1, down: 1, pageup: -page, pagedown: page, home: -far, end: far}[key] ?? 0;
}

export interface ScrollState {
  readonly top: number;
  /** The width that the content has. */
  readonly columns: number;
  /** Empty when everything fits. */
  readonly bindings: readonly Binding[];
  readonly windowRef: Ref<DOMElement>;
  readonly contentRef: Ref<DOMElement>;
  reset(): void;
}

/** The keys and the state of a `<ScrollArea>`. */
export function useScrollArea(): ScrollState {
  const [windowRef, window] = useSize();
  const [contentRef, content] = useSize();
  const [wanted, setWanted] = useState(0);
  const furthest = Math.max(0, content.rows - window.rows);
  const top = Math.min(wanted, furthest);
  const scroll: Binding = {
    keys: MOVING_KEYS,
    label: '↑↓',
    does: top < furthest ? 'more' : 'scroll',
    run: (key) => setWanted(clamp(top + distance(key, window.rows - 1), 0, furthest)),
  };
  const bindings = furthest > 0 ? [scroll] : [];
  return {top, columns: window.columns, bindings, windowRef, contentRef, reset: () => setWanted(0)};
}

export interface ListState {
  readonly index: number;
  /** The first item in view. */
  readonly top: number;
  /** How many items fit. */
  readonly height: number;
  readonly binding: Binding;
  readonly windowRef: Ref<DOMElement>;
  select(index: number): void;
}

/** The highlight in a `<ScrollList>` or a `<ScrollTable>` of `length` items. */
export function useList(length: number, rowsEach = 1, start = 0): ListState {
  const [windowRef, {rows}] = useSize();
  const height = Math.floor(rows / rowsEach);
  const page = Math.max(1, height);
  const [wanted, setWanted] = useState({index: start, top: 0});
  const place = (index: number, top: number) => {
    const within = clamp(index, 0, length - 1);
    return {index: within, top: clamp(Math.min(top, length - page), Math.max(0, within - page + 1), within)};
  };
  const {index, top} = place(wanted.index, wanted.top);
  const select = (next: number): void => setWanted(place(next, top));
  const run = (key: string): void => select(index + distance(key, page));
  return {index, top, height, binding: {keys: MOVING_KEYS, label: '↑↓', does: 'move', run}, windowRef, select};
}

export const inView = <Item,>(items: readonly Item[], {top, height}: ListState): Item[] =>
  items.slice(top, top + height);

/** Takes the room that is left, and shows as much of its children as fits. `scroll` is from `useScrollArea`. */
export function ScrollArea({scroll, children}: {scroll: ScrollState; children: ReactNode}): ReactNode {
  return (
    <Box ref={scroll.windowRef} flexGrow={1} overflow="hidden" aria-role="list">
      <Box ref={scroll.contentRef} position="absolute" flexDirection="column" width="100%" marginTop={-scroll.top}>
        {children}
      </Box>
    </Box>
  );
}

interface ListProps<Item> {
  /** From `useList`. */
  readonly list: ListState;
  readonly items: readonly Item[];
  children(item: Item, isSelected: boolean): ReactNode;
}

/** Takes the room that is left, and draws only the items in view. */
export function ScrollList<Item>({list, items, children}: ListProps<Item>): ReactNode {
  return (
    <Box ref={list.windowRef} flexGrow={1}>
      <Box position="absolute" flexDirection="column" width="100%">
        {inView(items, list).map((item, offset) => (
          <Fragment key={offset}>{children(item, list.top + offset === list.index)}</Fragment>
        ))}
      </Box>
    </Box>
  );
}

/** A line of a list, with a pointer while the line is highlighted. */
export function ListItem({isSelected, children}: {isSelected: boolean; children: string}): ReactNode {
  return isSelected ? <Accent bold>{`▸ ${children}`}</Accent> : <Line>{`  ${children}`}</Line>;
}
